#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/options/option.hpp"

namespace wayfield::sweep {

/// Named texts: the settings of a case, or a row of a result file. Empty is the same as absent.
class Record {
 public:
  using Fields = std::map<std::string, std::string, std::less<>>;

  Record() = default;
  Record(std::initializer_list<Fields::value_type> fields);

  [[nodiscard]] bool has(std::string_view name) const { return fields_.contains(name); }
  [[nodiscard]] const std::string& text(std::string_view name) const;

  /// These throw InputError, naming the field, if it holds anything else.
  [[nodiscard]] double number(std::string_view name) const;
  [[nodiscard]] std::int32_t integer(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const;

  void set(const std::string& name, std::string_view text);
  /// Keeps whole numbers whole, and six significant digits of others.
  void set(const std::string& name, double number);
  /// Takes over every field of `other`.
  void update(const Record& other);

  /// Only the fields called `names`.
  [[nodiscard]] Record only(const std::vector<std::string>& names) const;

  [[nodiscard]] const Fields& fields() const { return fields_; }

  friend bool operator==(const Record&, const Record&) = default;

 private:
  Fields fields_;
};

/// The number that all of `text` spells, if it does.
[[nodiscard]] std::optional<double> as_number(std::string_view text);

/// The size of a case's input; 0 for a file that has not been read yet.
[[nodiscard]] inline double cells_of(const Record& row) {
  return as_number(row.text("cells")).value_or(0);
}

/// The options that `settings` give. Throws InputError.
template <class Options>
[[nodiscard]] Options options_of(const Record& settings, maps::OptionTable<Options> table) {
  Options options;
  for (const maps::Option<Options>& row : table) {
    if (settings.has(row.name)) row.set(options, settings.text(row.name));
  }
  return options;
}

/// The rows that share each value of `column`, in order of first appearance.
[[nodiscard]] std::vector<std::vector<Record>> group_by(const std::vector<Record>& rows,
                                                        std::string_view column);

}  // namespace wayfield::sweep
