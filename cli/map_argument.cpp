#include "cli/map_argument.hpp"

#include <print>

#include "cli/option_table.hpp"
#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"

namespace wayfield::cli {

void declare_map_options(CLI::App& command, maps::MapOptions& options) {
  declare_options(command, maps::map_options(), options, "Map options");
}

void refuse_overwrite(const std::string& output, const std::string& input) {
  if (std::error_code absent; std::filesystem::equivalent(output, input, absent)) {
    throw maps::file_error(output, "is an input of this command; write to another file");
  }
}

CLI::Option* MapArgument::declare(CLI::App& command) {
  declare_map_options(command, options);
  return command.add_option("MAP", text, "A map file, or a generated map such as swamp:300")
      ->required()
      ->type_name("");
}

maps::Map MapArgument::load(double working_bytes_per_cell) const {
  maps::Map map = maps::load_map(text, options, working_bytes_per_cell);
  std::println(stderr, "{}: {}", text, maps::describe(map));
  return map;
}

void MapArgument::check_output(const std::string& output,
                               std::span<const std::string_view> endings) const {
  if (output.empty()) return;
  maps::check_output(output, endings);
  for (const std::string& input : maps::map_files(text, options)) refuse_overwrite(output, input);
}

}  // namespace wayfield::cli
