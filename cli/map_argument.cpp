#include "cli/map_argument.hpp"

#include <algorithm>

#include "cli/option_table.hpp"
#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/system/remark.hpp"

namespace wayfield::cli {

void declare_map_options(CLI::App& command, maps::MapOptions& options) {
  declare_options(command, maps::map_options(), options, "Map options");
}

CLI::Option* MapArgument::declare(CLI::App& command) {
  declare_map_options(command, options);
  return command.add_option("MAP", text, "A map file, or a generated map such as swamp:300")
      ->required()
      ->type_name("");
}

void MapArgument::plan_outputs(const std::vector<std::string>& files,
                               std::span<const std::string_view> endings) {
  const auto resolved = [](const std::filesystem::path& file) {
    return weakly_canonical(absolute(file));
  };
  for (const std::string& file : files) {
    if (file.empty()) continue;
    maps::check_output(file, endings);
    if (std::ranges::contains(outputs_, resolved(file), resolved)) {
      throw maps::file_error(file, "is named for two outputs");
    }
    outputs_.emplace_back(file);
  }
}

maps::Map MapArgument::load(double working_bytes_per_cell) const {
  maps::Map map = maps::load_map(text, options, working_bytes_per_cell);
  refuse_overwriting(map.files);
  maps::remark("{}: {}", text, maps::describe(map, options.use));
  for (const std::string& remark : map.remarks) maps::remark("{}: {}", text, remark);
  return map;
}

maps::Sources MapArgument::load_sources(const maps::Map& map, const std::vector<Cell>& cells,
                                        const std::vector<std::string>& files,
                                        maps::SourceOptions how) const {
  how.header = options.header;
  how.blanks = options.blanks;
  maps::Sources sources;
  for (const Cell cell : cells) sources.add(cell);
  for (const std::string& file : files) maps::read_sources(file, map, sources, how);
  refuse_overwriting(sources.files);
  return sources;
}

void MapArgument::refuse_overwriting(const std::vector<std::filesystem::path>& inputs) const {
  for (const std::filesystem::path& output : outputs_) {
    for (const std::filesystem::path& input : inputs) {
      if (std::error_code absent; equivalent(output, input, absent)) {
        throw maps::file_error(output, "is an input of this command; write to another file");
      }
    }
  }
}

}  // namespace wayfield::cli
