#include "cases/sight_job.hpp"

#include "harness/exchange.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/default_source.hpp"
#include "wayfield/format.hpp"

namespace wayfield::bench {
namespace {

/// A job whose lines of sight to every cell could take more steps is checked on a share of them.
constexpr double most_checked_steps = 2e9;

const Registered<Problem> sight{{
    .name = "sight",
    .item = "view",
    .parameters = SightInput::parameters(
        {{"viewers", "1", "One stands in the middle; several stand at random"},
         {"seed", "1", "For the viewers, and for a random map written without one"}}),
    .metrics = {"prepare_seconds"},
    .variants = sight_variants,
    .make_job = make_job<SightJob>,
}};

}  // namespace

SightJob::SightJob(const Settings& settings) : scene(settings) {
  const int count = settings.integer("viewers");
  if (count < 1) throw InputError("viewers must be at least 1");
  const Size size = scene.map.size();
  viewers =
      count == 1
          ? std::vector{maps::open_cell_near(scene.map.costs(), {size.width / 2, size.height / 2})}
          : random_open_cells(scene.map.costs(), count, settings.integer("seed"));
  counts = allocate_grid<std::uint32_t>(size);
  seen_ = allocate_grid<std::uint8_t>(size);
}

Input SightJob::input() const { return scene.describe(viewers, std::ssize(viewers)); }

Trial SightJob::trial(const Settings& settings) {
  const SightOptions options = scene.options(settings);
  counts.setConstant(7);
  seen_.setConstant(7);
  if (viewers.size() > 1) {
    return {[=, this] { scene.walls.count_viewers(viewers, counts, options); },
            [this] { return check(); }, scene.preparation(options.control)};
  }
  return {[=, this] { scene.walls.field_of_view(viewers[0], seen_, options); },
          [this] {
            counts = seen_.cast<std::uint32_t>();
            return check();
          },
          scene.preparation(options.control)};
}

Verdict SightJob::check() {
  const Size size = scene.map.size();
  const auto cell_at = [&](std::int64_t index) {
    return Cell{static_cast<std::int32_t>(index % size.width),
                static_cast<std::int32_t>(index / size.width)};
  };
  if (expected_.empty()) {
    constexpr double steps_per_query = 100;
    const double longest = std::min<double>(std::max(size.width, size.height), scene.rule.radius);
    const double steps = (longest + steps_per_query) * size.cells() * viewers.size();
    stride_ = static_cast<std::int64_t>(steps / most_checked_steps) | 1;
    for (std::int64_t index = 0; index < size.cells(); index += stride_) {
      expected_.push_back(std::ranges::count_if(viewers, [&](Cell viewer) {
        return scene.walls.line_of_sight(viewer, cell_at(index), scene.rule).clear;
      }));
    }
  }
  for (std::int64_t i = 0; i < std::ssize(expected_); ++i) {
    if (counts(i * stride_) == expected_[i]) continue;
    return {"", std::format("cell {} is seen by {}, not {}", cell_at(i * stride_), expected_[i],
                            counts(i * stride_))};
  }
  return {maps::checksum(counts)};
}

Judge SightJob::publish(Exchange& exchange) {
  scene.publish(exchange);
  exchange.put_cells("viewers", viewers);
  return [this, &exchange](double /*tolerance*/) {
    counts = exchange.answer(scene.map.size()).cast<std::uint32_t>();
    return check();
  };
}

}  // namespace wayfield::bench
