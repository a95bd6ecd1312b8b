#include <algorithm>
#include <atomic>

#include "grid/progress.hpp"
#include "grid/threads.hpp"
#include "paths/graph/stencil.hpp"
#include "wayfield/links.hpp"

namespace wayfield {
namespace {

[[noreturn]] void throw_broken_link(Cell cell) {
  throw CellError("the link of cell", cell, "does not lead to a source");
}

/// The cell that `cell` links to, as step number `steps` of a walk. Links may come from a file, so
/// nothing about them is trusted.
Cell follow(const GridView<std::uint8_t>& links, Size size, Cell cell, std::int64_t steps) {
  const std::uint8_t link = links(cell.y, cell.x);
  if (link == link_source || link >= link_offsets.size()) throw_broken_link(cell);
  const Cell next = cell + link_offsets[link];
  if (!size.contains(next) || steps > size.cells()) throw_broken_link(cell);
  return next;
}

/// Once no link leads off the map, walks need no coordinates.
void check_edges(const GridView<std::uint8_t>& links) {
  const Size size = size_of(links);
  for (Cell cell; cell.y < size.height; ++cell.y) {
    const int hop = cell.y == 0 || cell.y == size.height - 1 ? 1 : std::max(size.width - 1, 1);
    for (cell.x = 0; cell.x < size.width; cell.x += hop) {
      const std::uint8_t link = links(cell.y, cell.x);
      if (link != link_source && link != link_none) follow(links, size, cell, 0);
    }
  }
}

constexpr std::int32_t unlabelled = -1;

/// Each walk ends at the first labelled cell and labels all that it passed. Threads whose walks
/// meet write the same label.
void label_rows(const GridView<std::uint8_t>& links, Grid<std::int32_t>& labels, int begin,
                int end) {
  const Size size = size_of(links);
  std::array<std::ptrdiff_t, 256> link_hops{};
  std::array<std::ptrdiff_t, 256> label_hops{};
  for (std::size_t link = 0; link < link_offsets.size(); ++link) {
    link_hops[link] = link_offsets[link].y * links.outerStride() + link_offsets[link].x;
    label_hops[link] = link_offsets[link].y * labels.outerStride() + link_offsets[link].x;
  }
  constexpr auto relaxed = std::memory_order_relaxed;
  for (Cell start{0, begin}; start.y < end; ++start.y) {
    const std::uint8_t* row = links.row(start.y).data();
    std::int32_t* label_row = &labels(start.y, 0);
    for (start.x = 0; start.x < size.width; ++start.x) {
      if (row[start.x] == link_none) continue;
      const auto walk = [&](auto arrived) {
        const std::uint8_t* link = row + start.x;
        for (std::int32_t* label = label_row + start.x; !arrived(std::atomic_ref(*label));) {
          label += label_hops[*link];
          link += link_hops[*link];
        }
      };
      // Mostly the very next cell has a label already, and that case should cost no branch.
      std::int32_t found =
          std::atomic_ref(label_row[start.x + label_hops[row[start.x]]]).load(relaxed);
      if (found == unlabelled) {
        std::int64_t steps = -1;
        walk([&](auto label) {
          if (++steps > size.cells()) throw_broken_link(start);
          return (found = label.load(relaxed)) != unlabelled;
        });
        walk([&](auto label) {
          label.store(found, relaxed);
          return --steps <= 0;
        });
      }
      std::atomic_ref(label_row[start.x]).store(found, relaxed);
    }
  }
}

}  // namespace

std::vector<Cell> follow_links(GridView<std::uint8_t> links, Cell start) {
  const Size size = size_of(links);
  if (!size.contains(start)) throw CellError("cell", start, "is off the map");
  if (links(start.y, start.x) == link_none) return {};
  std::vector<Cell> cells{start};
  while (links(cells.back().y, cells.back().x) != link_source) {
    cells.push_back(follow(links, size, cells.back(), std::ssize(cells)));
  }
  return cells;
}

Grid<std::int32_t> nearest_source(GridView<std::uint8_t> links, const Seeds& seeds,
                                  const Control& control) {
  const Size size = size_of(links);
  const int threads = usable_threads(control);
  const std::int64_t rows_per_piece = (1 << 17) / size.width + 1;
  Progress progress(control, size.cells());

  Grid<std::int32_t> labels = allocate_grid<std::int32_t>(size);
  for_each_piece(threads, size.height, rows_per_piece, [&](std::int64_t begin, std::int64_t end) {
    progress.advance(0);
    labels.middleRows(begin, end - begin) = unlabelled;
  });
  for (std::int32_t index = 0; const Cell source : seeds.sources()) {
    const double start = seeds.start(index);
    if (size.contains(source) && links(source.y, source.x) == link_source) {
      // A cell that is listed twice keeps its least start, and of those its first index.
      std::int32_t& label = labels(source.y, source.x);
      if (label == unlabelled || start < seeds.start(label)) label = index;
    } else if (start == 0 || !size.contains(source)) {
      throw CellError("source", source, "is not a source of these links");
    }
    ++index;
  }

  check_edges(links);
  for_each_piece(threads, size.height, rows_per_piece, [&](int begin, int end) {
    label_rows(links, labels, begin, end);
    progress.advance(std::int64_t{end - begin} * size.width);
  });
  progress.finish();
  return labels;
}

}  // namespace wayfield
