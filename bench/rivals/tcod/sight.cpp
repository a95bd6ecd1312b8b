// libtcod's fields of view and its line, on a prebuilt TCOD_Map. Each field of view follows a rule
// of its own, so its cells are not compared with ours; the line has our cells, and is.

#include <libtcod/bresenham.h>
#include <libtcod/fov.h>
#include <libtcod/version.h>

#include "cases/line_of_sight_job.hpp"
#include "cases/sight_job.hpp"

namespace wayfield::bench {
namespace {

std::shared_ptr<TCOD_Map> prepare(const maps::Map& map) {
  const CostView costs = map.costs();
  const auto [width, height] = costs.size();
  std::shared_ptr<TCOD_Map> prepared(TCOD_map_new(width, height), TCOD_map_delete);
  std::vector<double> row(width);
  for (std::int32_t y = 0; y < height; ++y) {
    costs.read_row({0, y}, width, row.data());
    for (std::int32_t x = 0; x < width; ++x) {
      prepared->cells[y * width + x].transparent = row[x] != infinity;
    }
  }
  return prepared;
}

std::function<Metrics()> preparation(const maps::Map& map) {
  return [&map] { return time_preparation([&] { prepare(map); }); };
}

/// A radius of 0 is none.
void add_view(const TCOD_Map& map, Cell viewer, int radius, Grid<std::uint32_t>& counts) {
  const int reach = radius == 0 ? std::max(map.width, map.height) : radius;
  const int left = std::max(viewer.x - reach, 0);
  const int right = std::min(viewer.x + reach + 1, map.width);
  for (int y = std::max(viewer.y - reach, 0); y < std::min(viewer.y + reach + 1, map.height); ++y) {
    for (int x = left; x < right; ++x) counts(y, x) += map.cells[y * map.width + x].fov ? 1 : 0;
  }
}

template <TCOD_fov_algorithm_t Algorithm>
Trial field_of_view(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<SightJob&>(any);
  const SightRule rule = job.scene.rule;
  if (rule.radius < 1) throw Declined("libtcod has no radius below 1");
  const int radius = rule.radius < 1e4 ? static_cast<int>(rule.radius) : 0;
  const auto map = prepare(job.scene.map);
  const auto call = [=, &job] {
    // One viewer's answer may stay in the map, where libtcod leaves it.
    const bool several = job.viewers.size() > 1;
    if (several) job.counts.setZero();
    for (const Cell viewer : job.viewers) {
      TCOD_map_compute_fov(map.get(), viewer.x, viewer.y, radius, rule.light_walls, Algorithm);
      if (several) add_view(*map, viewer, radius, job.counts);
    }
  };
  const auto check = [map, viewer = job.viewers.back()]() -> Verdict {
    if (TCOD_map_is_in_fov(map.get(), viewer.x, viewer.y)) return {};
    return {"", "the viewer does not see its own cell"};
  };
  return {call, check, preparation(job.scene.map)};
}

Trial line_of_sight(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<LineOfSightJob&>(any);
  const SightRule rule = job.scene.rule;
  if (rule.radius != infinity || rule.close_gaps || rule.symmetric) {
    throw Declined("libtcod's line has no radius, closed gaps or symmetry");
  }
  const auto call = [&job, map = prepare(job.scene.map)] {
    for (std::size_t i = 0; const auto [from, to] : job.queries) {
      TCOD_bresenham_data_t line;
      TCOD_line_init_mt(from.x, from.y, to.x, to.y, &line);
      Cell cell;
      bool clear = true;
      while (clear && !TCOD_line_step_mt(&cell.x, &cell.y, &line)) {
        clear = map->cells[cell.y * map->width + cell.x].transparent;
      }
      job.answers[i++].clear = clear;
    }
  };
  return {call, [&job] { return job.check(false); }, preparation(job.scene.map)};
}

template <TCOD_fov_algorithm_t Algorithm>
Rival view_rival(const std::string& name, const std::string& method) {
  return {"sight", "libtcod-" + name,
          "libtcod " TCOD_STRVERSION " " + method + "; it sees other cells",
          field_of_view<Algorithm>};
}

const std::array rivals{
    Registered(view_rival<FOV_BASIC>("basic", "rays to the border")),
    Registered(view_rival<FOV_DIAMOND>("diamond", "diamond rays")),
    Registered(view_rival<FOV_SHADOW>("shadow", "recursive shadowcasting")),
    Registered(view_rival<FOV_PERMISSIVE_0>("permissive", "permissive view")),
    Registered(view_rival<FOV_RESTRICTIVE>("restrictive", "restrictive shadowcasting")),
    Registered(view_rival<FOV_SYMMETRIC_SHADOWCAST>("symmetric", "symmetric shadowcasting")),
    Registered(Rival{"line-of-sight", "libtcod", "libtcod " TCOD_STRVERSION " line, cell by cell",
                     line_of_sight}),
};

}  // namespace
}  // namespace wayfield::bench
