#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

#include "wayfield/cell.hpp"

namespace wayfield {

/// Where a distance field begins: its sources, each with a start value. A plain list of cells
/// converts to seeds that start at 0.
class Seeds {
 public:
  Seeds(std::initializer_list<Cell> sources) : sources_(sources) {}

  /// `starts` is empty, or has one value for each source: finite, and 0 or more. Throws InputError
  /// otherwise.
  Seeds(std::vector<Cell> sources, std::vector<double> starts = {});

  [[nodiscard]] std::size_t size() const { return sources_.size(); }
  [[nodiscard]] std::span<const Cell> sources() const { return sources_; }
  [[nodiscard]] double start(std::size_t index) const {
    return starts_.empty() ? 0 : starts_[index];
  }

  /// Whether any source starts above 0.
  [[nodiscard]] bool has_start_values() const { return !starts_.empty(); }

 private:
  std::vector<Cell> sources_;
  std::vector<double> starts_;
};

}  // namespace wayfield
