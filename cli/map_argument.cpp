#include "cli/map_argument.hpp"

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"

namespace wayfield::cli {

void declare_map_options(CLI::App& command, maps::MapOptions& options) {
  for (const maps::MapOptionRow& row : maps::map_option_rows()) {
    command.add_option("--" + std::string(row.name), options.*row.field, std::string(row.help))
        ->type_name(std::string(row.values))
        ->group("Map options");
  }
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
  fmt::print(stderr, "{}: {}\n", text, maps::describe(map));
  return map;
}

void MapArgument::check_output(const std::string& output,
                               std::span<const std::string_view> endings) const {
  if (output.empty()) return;
  maps::check_output(output, endings);
  for (const std::string& input : maps::map_files(text, options)) refuse_overwrite(output, input);
}

}  // namespace wayfield::cli
