#pragma once

#include <algorithm>
#include <vector>

namespace wayfield {

/// A queue that gives up its least keys a block at a time, and never sorts within a block
/// (Lemma 3.3 of Duan and others, 2025). Keys are distinct. A block is split only when it is about
/// to be pulled, and around a sampled median, so the lemma's bounds hold on average.
template <class Key>
class BlockQueue {
 public:
  /// All keys must lie below `bound`. It must be empty.
  void reset(std::size_t most_per_pull, Key bound) {
    most_per_pull_ = most_per_pull;
    bounds_.clear();
    open_block(bound);
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  void insert(Key key) {
    // The last bound above the key, found without a branch.
    std::size_t block = 0;
    for (std::size_t count = bounds_.size(); count > 1; count -= count / 2) {
      block += key < bounds_[block + count / 2] ? count / 2 : 0;
    }
    blocks_[block].push_back(key);
    ++size_;
  }

  /// Replaces `keys` with some of the least, and returns a bound above them that no key left is
  /// below. Keys that are then inserted below it cost no more than the lemma's batch prepend.
  Key pull(std::vector<Key>& keys) {
    while (first_block().empty()) bounds_.pop_back();
    while (first_block().size() > most_per_pull_) split_first_block();
    keys.clear();
    keys.swap(first_block());
    size_ -= keys.size();
    return bounds_.back();
  }

  /// Empties it, and calls `visit` for each key.
  void drain(auto visit) {
    for (std::size_t block = 0; size_ > 0; ++block) {
      for (const Key key : blocks_[block]) visit(key);
      size_ -= blocks_[block].size();
      blocks_[block].clear();
    }
  }

 private:
  std::vector<Key>& first_block() { return blocks_[bounds_.size() - 1]; }

  void open_block(Key bound) {
    bounds_.push_back(bound);
    if (blocks_.size() < bounds_.size()) blocks_.emplace_back();
  }

  void split_first_block() {
    const std::vector<Key>& whole = first_block();
    const auto [low, high] = std::minmax(whole.front(), whole.back());
    // The median of three, or the greater of two: either leaves keys on both sides.
    open_block(std::clamp(whole.size() == 2 ? high : whole[whole.size() / 2], low, high));
    std::vector<Key>& upper = blocks_[bounds_.size() - 2];
    std::vector<Key>& lower = first_block();
    lower.resize(upper.size());
    std::size_t uppers = 0;
    std::size_t lowers = 0;
    for (const Key bound = bounds_.back(); const Key key : upper) {
      upper[uppers] = lower[lowers] = key;
      lowers += key < bound ? 1 : 0;
      uppers += key < bound ? 0 : 1;
    }
    upper.resize(uppers);
    lower.resize(lowers);
  }

  std::size_t most_per_pull_ = 1;
  std::size_t size_ = 0;
  /// Falling. Each block holds keys below its bound, and not below the next.
  std::vector<Key> bounds_;
  /// Those past the last bound are empty, and keep their storage.
  std::vector<std::vector<Key>> blocks_;
};

}  // namespace wayfield
