#pragma once

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "paths/min_heap.hpp"
#include "paths/route/problem.hpp"

namespace wayfield {

/// Dijkstra's algorithm with an early exit, and A* (Hart, Nilsson and Raphael, 1968). What it knows
/// of cells lies in small pages, handed out as the search reaches them and reused by the next.
class BestFirstSearch {
 public:
  enum class Guidance : std::uint8_t {
    none,
    toward_goal,
    /// Gives up, with no route, as soon as the way proves not to be nearly straight.
    while_straight,
  };

  explicit BestFirstSearch(const RouteGround& ground);

  [[nodiscard]] std::optional<Route> find(const RouteProblem& problem, Guidance guidance);

 private:
  static constexpr int page_side = 16;
  static constexpr int page_cells = page_side * page_side;

  struct Page {
    /// A settled cell holds minus its distance, which no offer can beat.
    std::array<double, page_cells> distances;
    std::array<std::uint8_t, page_cells> arrivals;
    std::size_t slot;
  };

  struct Candidate {
    double estimate;
    Cell cell;
  };

  static int index_in_page(Cell cell) {
    return (cell.y & (page_side - 1)) * page_side + (cell.x & (page_side - 1));
  }
  Page& page_of(Cell cell);
  Page& open_page(std::size_t slot);

  Cell take_next();
  std::optional<double> search(const RouteProblem& problem, Guidance guidance);

  const RouteGround& ground_;
  std::size_t pages_across_;
  std::vector<Page*> page_table_;
  std::vector<std::unique_ptr<Page>> pages_;
  std::size_t pages_in_use_ = 0;
  MinHeap<Candidate, &Candidate::estimate> frontier_;
  /// Cells reached for free go first, in order, so that routes do not wander over free ground.
  std::deque<Cell> level_;
};

}  // namespace wayfield
