#pragma once

#include <cstddef>
#include <vector>

namespace wayfield {

/// A binary heap of entries, the least `key` first. Unlike std::priority_queue it picks the lesser
/// child without a branch, which no processor could predict.
template <class Entry, auto key>
class MinHeap {
 public:
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Entry& top() const { return entries_.front(); }
  void clear() { entries_.clear(); }

  void push(Entry entry) {
    entries_.emplace_back();
    raise(entries_.size() - 1, entry);
  }

  Entry pop() {
    const Entry least = entries_.front();
    const std::size_t last = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += entries_[child + 1].*key < entries_[child].*key ? 1 : 0;
      entries_[hole] = entries_[child];
      hole = child;
    }
    raise(hole, entries_[last]);
    entries_.pop_back();
    return least;
  }

 private:
  void raise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.*key < entries_[(hole - 1) / 2].*key; hole = (hole - 1) / 2) {
      entries_[hole] = entries_[(hole - 1) / 2];
    }
    entries_[hole] = entry;
  }

  std::vector<Entry> entries_;
};

}  // namespace wayfield
