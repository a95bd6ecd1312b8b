#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wayfield {

/// The slopes between `low` and `high` are lit up to `step`. No line has either slope.
struct Beam {
  double low;
  double high;
  std::int64_t step;
};

/// First in, first out, so that the next beam does not depend on the one just cut and the processor
/// can work on several at once. Small views need no allocation.
class BeamQueue {
 public:
  BeamQueue() = default;
  BeamQueue(const BeamQueue&) = delete;
  BeamQueue& operator=(const BeamQueue&) = delete;

  [[nodiscard]] bool empty() const { return head_ == tail_; }

  /// Leaves room for the pieces of the beam that it returns.
  [[nodiscard]] Beam pop() {
    if (end_ - tail_ < most_pieces) [[unlikely]]
      make_room();
    return *head_++;
  }

  void push_if_lit(Beam beam) {
    *tail_ = beam;
    tail_ += beam.low < beam.high ? 1 : 0;
  }

 private:
  /// Between and beside the 32 runs of walls that a word can hold.
  static constexpr std::ptrdiff_t most_pieces = 33;

  void make_room() {
    const std::ptrdiff_t count = tail_ - head_;
    std::vector<Beam> larger;
    if (4 * count > end_ - begin_) {
      larger.resize(8 * count);
      begin_ = larger.data();
      end_ = begin_ + larger.size();
    }
    tail_ = std::copy(head_, tail_, begin_);
    head_ = begin_;
    if (!larger.empty()) heap_.swap(larger);
  }

  std::array<Beam, 256> inline_;
  std::vector<Beam> heap_;
  Beam* begin_ = inline_.data();
  Beam* end_ = begin_ + inline_.size();
  Beam* head_ = begin_;
  Beam* tail_ = begin_;
};

}  // namespace wayfield
