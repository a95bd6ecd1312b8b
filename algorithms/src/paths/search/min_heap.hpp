#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace wayfield {

/// A heap of entries, the least `key` first. Unlike std::priority_queue it picks the least
/// child without a branch, which no processor could predict.
template <class Entry, auto key, std::size_t arity = 2>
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
    for (std::size_t child = 1; child < last; child = arity * hole + 1) {
      child = least_of<arity>(child, last);
      entries_[hole] = entries_[child];
      hole = child;
    }
    raise(hole, entries_[last]);
    entries_.pop_back();
    return least;
  }

 private:
  /// The least of `count` entries from `first`, by a tournament. None past `last` takes part.
  template <std::size_t count>
  [[nodiscard, gnu::always_inline]] std::size_t least_of(std::size_t first,
                                                         std::size_t last) const {
    if constexpr (count == 2) {
      return first + (entries_[first + 1].*key < entries_[first].*key ? 1 : 0);
    } else {
      const std::size_t left = least_of<count / 2>(first, last);
      const std::size_t right = least_of<count / 2>(std::min(first + count / 2, last - 1), last);
      return left + (right - left) * (entries_[right].*key < entries_[left].*key ? 1 : 0);
    }
  }

  void raise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.*key < entries_[(hole - 1) / arity].*key; hole = (hole - 1) / arity) {
      entries_[hole] = entries_[(hole - 1) / arity];
    }
    entries_[hole] = entry;
  }

  std::vector<Entry> entries_;
};

}  // namespace wayfield
