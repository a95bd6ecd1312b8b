#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <utility>

#include "maps/model/map.hpp"

namespace wayfield::bench {

/// The folder in which a job meets outside contestants. Each `put` adds a key to their job file.
class Exchange {
 public:
  explicit Exchange(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Infinity is written as null.
  void put_number(const std::string& key, double number);
  void put_flag(const std::string& key, bool flag);
  void put_text(const std::string& key, const std::string& text);
  /// Saves the array as `key`.npy, in its own type, and gives the file's path.
  void put_array(const std::string& key, const AnyCostType<Grid>& array);
  /// As an int32 array with one row `x, y` for each cell.
  void put_cells(const std::string& key, std::span<const Cell> cells);
  /// Gives `costs`, `wall`, `moves`, `step`, `corners`, `cell_width` and `cell_height`.
  void put_map(const maps::Map& map);

  /// The contestant's two-dimensional array, of whatever numeric type. Throws InputError, which
  /// counts as a wrong answer, unless it has `size.height` rows and `size.width` columns.
  [[nodiscard]] Grid<double> answer(Size size) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path answer_file() const { return folder_ / "answer.npy"; }
  /// Writes the keys so far as a job file.
  void write_job(const std::filesystem::path& file) const;

 private:
  std::filesystem::path folder_;
  /// Each key's value, as JSON.
  std::map<std::string, std::string> job_;
};

}  // namespace wayfield::bench
