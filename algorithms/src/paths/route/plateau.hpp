#pragma once

#include "paths/route/problem.hpp"
#include "paths/search/min_heap.hpp"

namespace wayfield {

/// A queue of cells that are all at one distance, on terrain that costs nothing. The one nearest to
/// the target comes first, so that crossing such terrain takes a line of cells and not an area.
class Plateau {
 public:
  /// Also empties it.
  void aim_at(Cell target) {
    target_ = target;
    heap_.clear();
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  void push(Cell cell) { heap_.push({squared_length(cell - target_), cell}); }

  Cell pop() { return heap_.pop().cell; }

 private:
  struct Entry {
    std::int64_t squared_distance;
    Cell cell;
  };

  Cell target_;
  MinHeap<Entry, &Entry::squared_distance> heap_;
};

}  // namespace wayfield
