#include <algorithm>
#include <atomic>

#include "grid/progress.hpp"
#include "grid/threads.hpp"
#include "paths/steps.hpp"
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

Grid<std::int32_t> nearest_source(GridView<std::uint8_t> links, const std::vector<Cell>& sources,
                                  const Control& control) {
  constexpr std::int32_t unlabelled = -1;
  const Size size = size_of(links);
  const int threads = usable_threads(control);
  const std::int64_t rows_per_piece = (1 << 17) / size.width + 1;
  Progress progress(control, size.cells());

  Grid<std::int32_t> labels = allocate_grid<std::int32_t>(size);
  for_each_piece(threads, size.height, rows_per_piece, [&](std::int64_t begin, std::int64_t end) {
    progress.advance(0);
    labels.middleRows(begin, end - begin) = unlabelled;
  });
  // Backwards, so that a cell listed twice keeps its first index.
  for (auto index = std::ssize(sources) - 1; index >= 0; --index) {
    const Cell source = sources[index];
    if (!size.contains(source) || links(source.y, source.x) != link_source) {
      throw CellError("source", source, "is not a source of these links");
    }
    labels(source.y, source.x) = static_cast<std::int32_t>(index);
  }

  // Each walk ends at the first labelled cell and labels all it passed. Threads whose walks meet
  // write the same label.
  for_each_piece(threads, size.height, rows_per_piece, [&](int begin, int end) {
    const auto label_of = [first = labels.data(), size](Cell cell) {
      return std::atomic_ref(first[std::int64_t{cell.y} * size.width + cell.x]);
    };
    constexpr auto relaxed = std::memory_order_relaxed;
    for (Cell start{0, begin}; start.y < end; ++start.y) {
      for (start.x = 0; start.x < size.width; ++start.x) {
        if (links(start.y, start.x) == link_none) continue;
        std::int64_t steps = 0;
        std::int32_t label = unlabelled;
        for (Cell cell = start; (label = label_of(cell).load(relaxed)) == unlabelled;) {
          cell = follow(links, size, cell, ++steps);
        }
        for (Cell cell = start; steps-- > 0; cell = cell + link_offsets[links(cell.y, cell.x)]) {
          label_of(cell).store(label, relaxed);
        }
      }
    }
    progress.advance(std::int64_t{end - begin} * size.width);
  });
  progress.finish();
  return labels;
}

}  // namespace wayfield
