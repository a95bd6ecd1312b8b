#pragma once

#include <array>
#include <memory>
#include <vector>

#include "wayfield/grid.hpp"

namespace wayfield {

/// What a point-to-point search knows of each cell. It lies in small pages, which are handed out as
/// the search reaches them and reused by the next, so time and memory follow the area searched.
class PagedLabels {
 public:
  explicit PagedLabels(Size map)
      : pages_across_((map.width - 1) / side + 1),
        page_table_(pages_across_ * ((map.height - 1) / side + 1)) {}

  /// The cell's distance: infinity until it is set.
  [[gnu::always_inline]] double& operator[](Cell cell) {
    return page_of(cell).distances[index_in_page(cell)];
  }

  /// The direction of the step that reached the cell.
  [[gnu::always_inline]] std::uint8_t& arrival(Cell cell) {
    return page_of(cell).arrivals[index_in_page(cell)];
  }

  void clear() {
    while (pages_in_use_ > 0) page_table_[pages_[--pages_in_use_]->slot] = nullptr;
  }

 private:
  static constexpr int side = 16;

  struct Page {
    std::array<double, std::size_t{side} * side> distances;
    std::array<std::uint8_t, std::size_t{side} * side> arrivals;
    std::size_t slot;
  };

  static int index_in_page(Cell cell) {
    return (cell.y & (side - 1)) * side + (cell.x & (side - 1));
  }

  [[gnu::always_inline]] Page& page_of(Cell cell) {
    const std::size_t slot =
        static_cast<unsigned>(cell.y) / side * pages_across_ + static_cast<unsigned>(cell.x) / side;
    return page_table_[slot] != nullptr ? *page_table_[slot] : open_page(slot);
  }

  [[gnu::noinline]] Page& open_page(std::size_t slot) {
    if (pages_in_use_ == pages_.size()) pages_.push_back(std::make_unique<Page>());
    Page& page = *pages_[pages_in_use_++];
    page.distances.fill(infinity);
    page.slot = slot;
    page_table_[slot] = &page;
    return page;
  }

  std::size_t pages_across_;
  std::vector<Page*> page_table_;
  std::vector<std::unique_ptr<Page>> pages_;
  std::size_t pages_in_use_ = 0;
};

}  // namespace wayfield
