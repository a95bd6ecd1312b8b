#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace wayfield::maps {

/// The cost of each class of cell. A character's class is its code.
class CostTable {
 public:
  explicit CostTable(bool of_characters) : of_characters_(of_characters) {}

  void set(double cell_class, double cost);

  /// Makes "0.1" name the class that a float raster stores for it.
  void round_classes_to_float();

  [[nodiscard]] std::optional<double> cost_of(double cell_class) const {
    if (is_byte(cell_class)) return bytes_[static_cast<int>(cell_class)];
    const auto found = others_.find(cell_class);
    return found == others_.end() ? std::nullopt : std::optional(found->second);
  }

  /// For messages.
  [[nodiscard]] std::string name_of(double cell_class) const;

 private:
  static bool is_byte(double value) {
    return value >= 0 && value < 256 && static_cast<int>(value) == value;
  }

  bool of_characters_;
  std::array<std::optional<double>, 256> bytes_{};
  std::map<double, double> others_;
};

/// Reads rows of class and cost, where a cost is a number or "wall".
[[nodiscard]] CostTable read_cost_table(const std::filesystem::path& path, bool of_characters);

}  // namespace wayfield::maps
