#include "wayfield/sight.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>

#include "bits/expand_bits.hpp"
#include "grid/catalogue.hpp"
#include "grid/threads.hpp"
#include "sight/variants.hpp"

namespace wayfield {
namespace {

/// Waking a thread takes about as long as this many lines of sight that end at once.
constexpr double lines_per_thread = 5000;

const Catalogue<SightCode>& catalogue() {
  constexpr SightCode sweep{view_by_sweep, lines_of_sight_by_vector};
  static const Catalogue<SightCode> rows{
      {{"auto", "the fastest: always sweep", true}, sweep},
      {{"rays", "one Bresenham line for each cell: the definition", true},
       {view_by_rays, lines_of_sight_by_cell}},
      {{"sweep", "the same cells from intervals of lit slopes, in linear time", true}, sweep},
  };
  return rows;
}

/// Writes the view into `cells`, which covers `area` of the map: the window, or more.
void write_view(const Scene& scene, Cell viewer, Box area, GridRef<std::uint8_t> cells,
                const SightOptions& options) {
  const FindView find_view = find_sight_code(options.algorithm).view;
  (void)threads_worth(0, options.control);
  const Box window = scene.reach.window(viewer, scene.walls.size);
  Progress progress(options.control, window.size().cells());
  BitGrid seen(window.size());
  const Box marked = find_view(scene, viewer, window, seen, progress);
  const Canvas<std::uint8_t> canvas{span_of(cells), 1};
  const Cell corner{window.first.x - area.first.x, window.first.y - area.first.y};
  const auto clear_rows = [&](std::int64_t begin, std::int64_t end) {
    if (cells.outerStride() == cells.cols()) {
      std::fill_n(cells.data() + begin * cells.cols(), (end - begin) * cells.cols(), 0);
    } else {
      cells.middleRows(begin, end - begin).setZero();
    }
  };
  // Rows that the view mostly covers are written whole, in one pass.
  if (window.size().width == cells.cols() && 2 * marked.size().width > cells.cols()) {
    clear_rows(0, corner.y + marked.first.y);
    copy_bits(seen.rows, {{0, marked.first.y}, {window.size().width - 1, marked.last.y}},
              canvas.from(corner));
    clear_rows(corner.y + marked.last.y + 1, cells.rows());
  } else {
    clear_rows(0, cells.rows());
    copy_bits(seen.rows, marked, canvas.from(corner));
  }
  progress.finish();
}

}  // namespace

const SightCode& find_sight_code(std::string_view algorithm) { return catalogue().find(algorithm); }

std::span<const Variant> sight_variants() { return catalogue().variants(); }

void check_output_size(Size output, Size map) {
  if (output == map) return;
  throw InputError("the output is " + to_string(output) + ", but the map is " + to_string(map));
}

std::string to_string(const SightRule& rule) {
  return std::format(
      "{}, walls {}, gaps {}, {}",
      rule.radius == infinity ? "no radius" : std::format("radius {:g} cells", rule.radius),
      rule.light_walls ? "lit" : "unlit", rule.close_gaps ? "closed" : "open",
      rule.symmetric ? "symmetric" : "one way");
}

SightMap::SightMap(const CostView& costs, const Control& control)
    : walls_(std::make_unique<WallBits>(costs, control)) {}
SightMap::SightMap(SightMap&&) noexcept = default;
SightMap& SightMap::operator=(SightMap&&) noexcept = default;
SightMap::~SightMap() = default;

Size SightMap::size() const { return walls_->size; }

bool SightMap::is_wall(Cell cell) const {
  walls_->check_on_map("cell", cell);
  return walls_->at(cell);
}

void SightMap::set_wall(Cell cell, bool wall) {
  walls_->check_on_map("cell", cell);
  walls_->rows.set(cell.y, cell.x, wall);
  walls_->columns.set(cell.x, cell.y, wall);
}

LineOfSight SightMap::line_of_sight(Cell from, Cell to, const SightRule& rule) const {
  const Segment segment{from, to};
  LineOfSight answer;
  lines_of_sight_by_vector({*walls_, rule}, {&segment, 1}, &answer);
  return answer;
}

void SightMap::lines_of_sight(std::span<const Segment> segments, std::span<LineOfSight> answers,
                              const SightOptions& options) const {
  constexpr std::int64_t grain = 512;
  const FindLinesOfSight find_lines = find_sight_code(options.algorithm).lines;
  const Scene scene(*walls_, options.rule);
  if (answers.size() != segments.size()) {
    throw InputError("there must be room for exactly one answer for each segment");
  }
  const int threads =
      threads_worth(static_cast<double>(segments.size()) / lines_per_thread, options.control);
  Progress progress(options.control, std::ssize(segments));
  const auto answer = [&](std::int64_t begin, std::int64_t end) {
    find_lines(scene, segments.subspan(begin, end - begin), answers.data() + begin);
    progress.advance(end - begin);
  };
  if (std::ssize(segments) <= grain) {
    answer(0, std::ssize(segments));
  } else {
    for_each_piece(threads, std::ssize(segments), grain, answer);
  }
  progress.finish();
}

std::vector<LineOfSight> SightMap::lines_of_sight(std::span<const Segment> segments,
                                                  const SightOptions& options) const {
  std::vector<LineOfSight> answers(segments.size());
  lines_of_sight(segments, answers, options);
  return answers;
}

FieldOfView SightMap::field_of_view(Cell viewer, const SightOptions& options) const {
  const Scene scene(*walls_, options.rule);
  walls_->check_viewer(viewer, options.rule);
  const Box window = scene.reach.window(viewer, size());
  FieldOfView view{window.first, allocate_grid<std::uint8_t>(window.size())};
  write_view(scene, viewer, window, view.seen, options);
  return view;
}

void SightMap::field_of_view(Cell viewer, GridRef<std::uint8_t> seen,
                             const SightOptions& options) const {
  const Scene scene(*walls_, options.rule);
  walls_->check_viewer(viewer, options.rule);
  check_output_size(size_of(seen), size());
  write_view(scene, viewer, size(), seen, options);
}

}  // namespace wayfield
