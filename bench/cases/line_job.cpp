#include "cases/line_job.hpp"

#include <cmath>

#include "harness/exchange.hpp"
#include "maps/generate/generators.hpp"
#include "maps/generate/random.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/find_difference.hpp"
#include "maps/inspect/traced_picture.hpp"
#include "wayfield/lines.hpp"

namespace wayfield::bench {
namespace {

const Registered<Problem> line{{
    .name = "line",
    .item = "step",
    .parameters = {{"size", "512", "Of the canvas: N or WxH"},
                   {"segments", "10000", "How many to draw"},
                   {"length", "", "The most cells between the ends along each axis"},
                   {"slope", "", "Rise over run of every segment; each is then `length` long"},
                   {"ends", "whole", "whole|real"},
                   {"accuracy", "false", "Also measure the distance from the true line"},
                   {"seed", "1", "For the segments"}},
    .metrics = {"mean_distance", "max_distance", "coverage_error"},
    .variants = line_variants,
    .make_job = make_job<LineJob>,
}};

std::vector<RealSegment> random_segments(const Settings& settings, Size size, bool real_ends) {
  const double length = settings.has("length") ? settings.number("length") : infinity;
  if (!(length >= 0)) throw InputError("length must not be negative");
  if (settings.integer("segments") < 1) throw InputError("segments must be at least 1");
  const bool sloped = settings.has("slope");
  const double slope = sloped ? std::abs(settings.number("slope")) : 0;
  maps::Random random(settings.integer("seed"));
  const auto between = [&](double low, double high) {
    const double share = random.unit();
    return real_ends ? low + share * (high - low)
                     : std::ceil(low) + std::floor(share * (std::floor(high) - std::ceil(low) + 1));
  };
  // Both ends along one axis. With a slope, they are `share` of the length apart.
  const auto ends = [&](double last, double share) {
    if (!sloped) {
      const double from = between(0, last);
      return std::pair(from, between(std::max(from - length, 0.0), std::min(from + length, last)));
    }
    const double extent = std::round(length * share);
    if (!(extent <= last)) throw InputError("a slope needs a length that fits the canvas");
    const double low = between(0, last - extent);
    return random.below(2) == 0 ? std::pair(low, low + extent) : std::pair(low + extent, low);
  };
  std::vector<RealSegment> segments(settings.integer("segments"));
  for (auto& [from, to] : segments) {
    std::tie(from.x, to.x) = ends(size.width - 1, slope > 1 ? 1 / slope : 1);
    std::tie(from.y, to.y) = ends(size.height - 1, std::min(slope, 1.0));
  }
  return segments;
}

}  // namespace

LineJob::LineJob(const Settings& settings)
    : real_ends(settings.text("ends") == "real"), measures_accuracy_(settings.flag("accuracy")) {
  if (!real_ends && settings.text("ends") != "whole")
    throw InputError("ends must be whole or real");
  const Size size = maps::generate("flat:" + settings.text("size")).size();
  canvas = allocate_grid<std::uint8_t>(size);
  segments = random_segments(settings, size, real_ends);
  whole_segments.reserve(segments.size());
  for (const auto& [from, to] : segments) {
    whole_segments.push_back({nearest_cell(from), nearest_cell(to)});
  }
}

Input LineJob::input() const {
  std::int64_t steps = 0;
  for (const auto [from, to] : whole_segments) steps += std::ssize(bresenham_line(from, to));
  return {size_of(canvas), steps,
          maps::checksum(segments.data(), segments.size() * sizeof(RealSegment))};
}

Trial LineJob::trial(const Settings& settings) {
  const DrawOptions options{.algorithm = settings.text("algorithm"),
                            .control = {.threads = settings.integer("threads")}};
  canvas.setZero();
  return {.call =
              [this, options] {
                if (real_ends) {
                  draw_lines(segments, canvas, options);
                } else {
                  draw_lines(whole_segments, canvas, options);
                }
              },
          .check = [this, rule = line_rule(options.algorithm)] { return check(rule); },
          .measure = accuracy_of([options](const RealSegment& one, Grid<std::uint8_t>& alone) {
            draw_lines(std::span(&one, 1), alone, options);
          })};
}

std::function<Metrics()> LineJob::accuracy_of(DrawOne draw) const {
  if (!measures_accuracy_) return {};
  return [this, draw = std::move(draw)] { return measure_accuracy(segments, draw); };
}

Verdict LineJob::check(std::string_view rule) {
  if (!expected_.contains(rule))
    expected_[rule] = maps::traced_picture(segments, size_of(canvas), rule);
  return {maps::checksum(canvas), maps::find_difference(canvas, expected_[rule])};
}

Judge LineJob::publish(Exchange& exchange) {
  Grid<double> ends(segments.size(), 4);
  for (Eigen::Index i = 0; const auto& [from, to] : segments) {
    ends.row(i++) << from.x, from.y, to.x, to.y;
  }
  exchange.put_array("segments", real_ends ? AnyCostType<Grid>(ends)
                                           : Grid<std::int32_t>(ends.cast<std::int32_t>()));
  exchange.put_flag("antialiased", real_ends);
  exchange.put_number("width", static_cast<double>(canvas.cols()));
  exchange.put_number("height", static_cast<double>(canvas.rows()));
  return [this, &exchange](double /*tolerance*/) {
    canvas = exchange.answer(size_of(canvas)).cast<std::uint8_t>();
    return check(real_ends ? "wu" : "bresenham");
  };
}

}  // namespace wayfield::bench
