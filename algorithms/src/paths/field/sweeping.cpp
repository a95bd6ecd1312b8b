// Fast sweeping (Zhao, 2005): relax the whole grid from each of its four corners in turn, until
// nothing changes. It needs no queue, and a sweep for each time that a cheapest route turns into
// another quadrant. A cell is locked until its distance falls (Bak, McLaughlin and Renzi, 2010), so
// a sweep takes time only for the cells that can still improve another.

#include <bit>
#include <vector>

#include "paths/field/variants.hpp"
#include "paths/graph/grid_graph.hpp"

namespace wayfield {
namespace {

/// The unlocked cells by their number, row by row: a bit for each, and a bit for each word of
/// those.
class UnlockedCells {
 public:
  static constexpr std::int64_t none = -1;

  explicit UnlockedCells(std::int64_t cells) : words_(cells / 64 + 1), groups_(cells / 4096 + 1) {}

  void add(std::int64_t cell) {
    words_[cell / 64] |= bit(cell);
    groups_[cell / 4096] |= bit(cell / 64);
  }

  void remove(std::int64_t cell) {
    words_[cell / 64] &= ~bit(cell);
    if (words_[cell / 64] == 0) groups_[cell / 4096] &= ~bit(cell / 64);
  }

  /// The first from `cell` on, going in `direction`, which is 1 or -1; or `none`. It may also be
  /// `none` if that lies past `last`.
  template <int direction>
  [[nodiscard]] std::int64_t first_from(std::int64_t cell, std::int64_t last) const {
    if (const std::uint64_t rest = words_[cell / 64] & from<direction>(cell)) {
      return cell / 64 * 64 + first_bit<direction>(rest);
    }
    std::int64_t group = cell / 4096;
    std::uint64_t rest = groups_[group] & from<direction>(cell / 64) & ~bit(cell / 64);
    for (; rest == 0; rest = groups_[group += direction]) {
      if (group == last / 4096) return none;
    }
    const std::int64_t word = group * 64 + first_bit<direction>(rest);
    return word * 64 + first_bit<direction>(words_[word]);
  }

 private:
  static std::uint64_t bit(std::int64_t index) { return std::uint64_t{1} << index % 64; }

  template <int direction>
  static std::uint64_t from(std::int64_t index) {
    return direction > 0 ? -bit(index) : 2 * bit(index) - 1;
  }

  template <int direction>
  static int first_bit(std::uint64_t word) {
    return direction > 0 ? std::countr_zero(word) : 63 - std::countl_zero(word);
  }

  std::vector<std::uint64_t> words_;
  std::vector<std::uint64_t> groups_;
};

template <class Graph>
class Sweeping {
 public:
  Sweeping(const FieldProblem& problem, const Graph& graph)
      : problem_(problem),
        graph_(graph),
        size_(problem.costs.size()),
        unlocked_(size_.cells()),
        tally_(problem.progress) {
    for (const Reached seed : problem.seed_cells()) unlocked_.add(number_of(seed.cell));
  }

  WorkCounters solve() {
    while (sweep<1, 1>() && sweep<-1, 1>() && sweep<-1, -1>() && sweep<1, -1>()) continue;
    return {.relaxations = relaxed_cells_ * Graph::degree};
  }

 private:
  [[nodiscard]] std::int64_t number_of(Cell cell) const {
    return std::int64_t{cell.y} * size_.width + cell.x;
  }

  /// False if no cell was unlocked.
  template <int dx, int dy>
  bool sweep() {
    const std::uint64_t before = relaxed_cells_;
    const std::int64_t last = dy > 0 ? size_.cells() - 1 : 0;
    for (std::int32_t y = dy > 0 ? 0 : size_.height - 1; size_.contains({0, y}); y += dy) {
      const std::int64_t next =
          unlocked_.first_from<dy>(number_of({dy > 0 ? 0 : size_.width - 1, y}), last);
      if (next == UnlockedCells::none) break;
      y = static_cast<std::int32_t>(next / size_.width);
      sweep_row<dx>(y);
    }
    return relaxed_cells_ != before;
  }

  template <int dx>
  void sweep_row(std::int32_t y) {
    const std::int64_t left = number_of({0, y});
    const std::int64_t last = dx > 0 ? left + size_.width - 1 : left;
    for (std::int64_t at = dx > 0 ? left : left + size_.width - 1;;) {
      at = unlocked_.first_from<dx>(at, last);
      if (at < left || at >= left + size_.width) return;
      unlocked_.remove(at);
      relax({static_cast<std::int32_t>(at - left), y});
    }
  }

  [[gnu::noinline, gnu::flatten]] void relax(Cell cell) {
    const Distances distances = problem_.distances;
    const double distance = distances[cell];
    graph_.for_each_step(cell, [&](int direction, double cost) {
      const Cell next = cell + directions[direction];
      if (const double offer = distance + cost;
          offer < distances[next] && offer <= problem_.options.max_cost) {
        distances[next] = offer;
        unlocked_.add(number_of(next));
      }
    });
    ++relaxed_cells_;
    tally_.add(1);
  }

  const FieldProblem& problem_;
  Graph graph_;
  Size size_;
  UnlockedCells unlocked_;
  ProgressTally tally_;
  std::uint64_t relaxed_cells_ = 0;
};

}  // namespace

WorkCounters sweeping_field(const FieldProblem& problem) {
  problem.clear_distances();
  return with_graph(problem.costs, problem.options.rule,
                    [&](const auto& graph) { return Sweeping(problem, graph).solve(); });
}

}  // namespace wayfield
