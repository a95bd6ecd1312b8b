#pragma once

#include <bit>
#include <cstdint>

#include "paths/graph/prefetch.hpp"
#include "paths/graph/reached.hpp"
#include "paths/graph/stencil.hpp"
#include "wayfield/grid.hpp"

namespace wayfield {

/// Tentative distances under a strict order, for searches that need no two cells to tie and every
/// step to lead upward. A key holds a distance; then how many steps in a row have added nothing to
/// it, as free terrain and rounding allow; and then the cell.
class OrderedLabels {
 public:
  using Key = unsigned __int128;
  static constexpr Key above_all = ~Key{0};

  enum class State : std::uint32_t { loose, queued, complete };

  struct Label {
    double distance = infinity;
    std::uint32_t idle_steps = 0;
    /// It is loose again whenever its key falls.
    State state = State::loose;
  };

  explicit OrderedLabels(Size size)
      : labels_(allocate_grid<Label>(size)),
        column_bits_(std::bit_width(static_cast<std::uint32_t>(size.width - 1))) {
    std::fill_n(labels_.data(), labels_.size(), Label{});
  }

  Label& operator[](Cell cell) { return labels_.data()[cell.y * labels_.cols() + cell.x]; }

  [[nodiscard]] Key key_of(Cell cell, const Label& label) const {
    const std::uint64_t place = static_cast<std::uint64_t>(cell.y) << column_bits_ | cell.x;
    return Key{std::bit_cast<std::uint64_t>(label.distance)} << 64 |
           std::uint64_t{label.idle_steps} << cell_bits | place;
  }
  Key key_of(Cell cell) { return key_of(cell, (*this)[cell]); }

  /// Whether `key`, which is of the label's cell, is up to date.
  static bool matches(Key key, const Label& label) {
    return static_cast<std::uint64_t>(key >> 64) == std::bit_cast<std::uint64_t>(label.distance) &&
           static_cast<std::uint64_t>(key) >> cell_bits == label.idle_steps;
  }

  [[nodiscard]] Cell cell_of(Key key) const {
    const auto place = static_cast<std::uint64_t>(key) & ((std::uint64_t{1} << cell_bits) - 1);
    return {static_cast<std::int32_t>(place & ((std::uint64_t{1} << column_bits_) - 1)),
            static_cast<std::int32_t>(place >> column_bits_)};
  }

  /// Tries each step from `cell` that stays within `max_cost`, which is finite. Calls
  /// `on_tight(key, label)` for each neighbour whose key it lowers or equals.
  template <class Graph, class OnTight>
  [[gnu::always_inline]] void relax(const Graph& graph, Cell cell, double max_cost,
                                    OnTight on_tight) {
    const Label here = (*this)[cell];
    prefetch_rows(CellSpan<Label>(labels_.data(), labels_.rows(), labels_.cols()), cell,
                  rows_ahead_of_a_narrow_frontier);
    graph.prefetch(cell, rows_ahead_of_a_narrow_frontier);
    graph.for_each_step(cell, [&] [[gnu::always_inline]] (int direction, double cost) {
      const Cell next = cell + directions[direction];
      Label& known = (*this)[next];
      const double distance = here.distance + cost;
      if (distance > std::min(known.distance, max_cost)) return;
      const std::uint32_t idle_steps = distance == here.distance ? here.idle_steps + 1 : 0;
      if (distance < known.distance || idle_steps < known.idle_steps)
        known = {distance, idle_steps};
      if (idle_steps == known.idle_steps) on_tight(key_of(next, known), known);
    });
  }

  void copy_distances(Distances distances) {
    for (Cell cell; cell.y < labels_.rows(); ++cell.y) {
      for (cell.x = 0; cell.x < labels_.cols(); ++cell.x) distances[cell] = (*this)[cell].distance;
    }
  }

 private:
  /// A map has under 2^31 cells, and rounding its two sides up to powers of two adds two bits.
  static constexpr int cell_bits = 33;

  Grid<Label> labels_;
  int column_bits_;
};

}  // namespace wayfield
