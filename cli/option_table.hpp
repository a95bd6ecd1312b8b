#pragma once

#include <CLI/CLI.hpp>

#include "maps/options/option.hpp"

namespace wayfield::cli {

/// Adds each option of a table to the command. Parsing it fills in `options`.
template <class Options>
void declare_options(CLI::App& command, maps::OptionTable<Options> table, Options& options,
                     const std::string& group = "Options") {
  for (const maps::Option<Options>& row : table) {
    const std::string help(row.help);
    const auto set = [&](const std::string& text) { row.set(options, text); };
    if (row.values.empty()) {
      command.add_flag_callback(row.flag(), [set] { set("true"); }, help)->group(group);
      continue;
    }
    command.add_option(row.flag(), help)
        ->each(set)
        ->multi_option_policy(row.is_list() ? CLI::MultiOptionPolicy::TakeAll
                                            : CLI::MultiOptionPolicy::Throw)
        ->type_name(std::string(row.values))
        ->group(group);
  }
}

}  // namespace wayfield::cli
