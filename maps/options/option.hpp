// An option is declared once, as a row of a table. The command line, specs and the benchmarks all
// read that row.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maps/model/occupancy.hpp"
#include "wayfield/rule.hpp"

namespace wayfield::maps {

struct OptionInfo {
  /// As in a spec. On the command line, its underscores are hyphens.
  std::string_view name;
  /// The words that it takes, as "a|b"; a placeholder in capitals; or nothing, for a switch.
  std::string_view values;
  std::string_view help;
  /// The text of its default, where results should record it.
  std::string_view fallback{};
  /// The algorithms that it tunes. If there are none, it is part of the input instead.
  std::vector<std::string> tunes{};

  /// It takes a list, which grows each time that the option is given.
  [[nodiscard]] bool is_list() const { return values.ends_with("..."); }
  /// "--max-cost".
  [[nodiscard]] std::string flag() const;
  /// Which of its words `text` is. Throws InputError if none.
  [[nodiscard]] std::size_t choice(std::string_view text) const;
};

// How each type of option is read. All throw InputError.
void parse_into(double& value, const OptionInfo& option, std::string_view text);
void parse_into(int& value, const OptionInfo& option, std::string_view text);
void parse_into(bool& value, const OptionInfo& option, std::string_view text);
void parse_into(std::string& value, const OptionInfo& option, std::string_view text);
void parse_into(Moves& value, const OptionInfo& option, std::string_view text);
/// Adds numbers, or "none", with commas between.
void parse_into(NamedWalls& walls, const OptionInfo& option, std::string_view text);

/// The option's words are in the order of the enumeration.
template <class Enum>
  requires std::is_enum_v<Enum>
void parse_into(Enum& value, const OptionInfo& option, std::string_view text) {
  value = static_cast<Enum>(option.choice(text));
}

template <class T>
void parse_into(std::optional<T>& value, const OptionInfo& option, std::string_view text) {
  parse_into(value ? *value : value.emplace(), option, text);
}

/// One field of `Options`, which gives the option its type and its default.
template <class Options>
struct Option : OptionInfo {
  template <class T>
  Option(T Options::* field, const OptionInfo& info)
      : OptionInfo(info), set([field, info](Options& options, std::string_view text) {
          parse_into(options.*field, info, text);
        }) {}

  std::function<void(Options&, std::string_view)> set;
};

template <class Options>
using OptionTable = std::span<const Option<Options>>;

}  // namespace wayfield::maps
