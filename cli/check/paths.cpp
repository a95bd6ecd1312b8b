#include <cmath>

#include "cli/check/checks.hpp"
#include "maps/generate/random.hpp"
#include "maps/inspect/find_difference.hpp"
#include "wayfield/certificate.hpp"
#include "wayfield/distance.hpp"
#include "wayfield/error.hpp"
#include "wayfield/format.hpp"

namespace wayfield::cli {
namespace {

/// `scan` takes quadratic time: about a tenth of a second for this many cells.
constexpr std::int64_t most_cells_for_scan = 10'000;

/// `sweeping` takes up to a few seconds for this many, and far longer than in proportion beyond.
constexpr std::int64_t most_cells_for_sweeping = 300'000;

/// Equally cheap routes add their steps in different orders.
constexpr double rounding = 1e-9;

/// The start itself, and open cells at random.
std::vector<Cell> choose_goals(const maps::Map& map, Cell start) {
  const std::size_t wanted = map.size().cells() > 1'000'000 ? 4 : 16;
  maps::Random random(1);
  std::vector<Cell> goals{start};
  for (int draws = 0; draws < 10'000 && goals.size() < wanted; ++draws) {
    const Cell cell{random.below(map.size().width), random.below(map.size().height)};
    if (map.costs().at(cell) != infinity) goals.push_back(cell);
  }
  return goals;
}

}  // namespace

Check distance_check(const maps::Map& map, const std::vector<Cell>& sources,
                     const Control& control) {
  const auto solve = [&map, sources](const std::string& algorithm, const Control& running) {
    return distance_field(map.costs(), sources,
                          {.rule = map.rule, .algorithm = algorithm, .control = running});
  };
  const bool small = map.size().cells() <= most_cells_for_scan;
  const Grid<double> scanned = small ? solve("scan", control) : Grid<double>();
  const auto run = [=, &map](const std::string& algorithm, const Control& running) {
    if ((algorithm == "scan" && !small) ||
        (algorithm == "sweeping" && map.size().cells() > most_cells_for_sweeping)) {
      throw Declined("too slow for a map of this size");
    }
    const Grid<double> field = algorithm == "scan" ? scanned : solve(algorithm, running);
    if (algorithm != "scan" && small) return maps::find_difference(field, scanned);
    return find_field_fault(map.costs(), sources, view_of(field), map.rule);
  };
  return {"distance",
          std::format("{}; against {}the certificate", map.rule, small ? "scan and " : ""),
          distance_variants(), run};
}

Check route_check(const maps::Map& map, Cell start, const Control& control) {
  const Grid<double> field = distance_field(
      map.costs(), {start}, {.rule = map.rule, .algorithm = "heap", .control = control});
  std::vector<std::pair<Cell, double>> goals;
  for (const Cell goal : choose_goals(map, start)) goals.emplace_back(goal, field(goal.y, goal.x));
  const auto run = [=, &map](const std::string& algorithm, const Control& running) -> Fault {
    const Router router(map.costs(), map.rule);
    for (const auto& [goal, least] : goals) {
      const std::optional<Route> route = router.route(start, goal, {algorithm, running});
      Fault fault = route ? find_route_fault(map.costs(), start, goal, *route, map.rule) : Fault();
      const double cost = route ? route->cost : infinity;
      if (cost != least && !(std::abs(cost - least) <= rounding * std::min(cost, least))) {
        fault = std::format("it costs {}, not {}", Decimal{cost}, Decimal{least});
      }
      if (fault) return std::format("from {} to {}: {}", start, goal, *fault);
    }
    return std::nullopt;
  };
  return {"route", std::format("{}; {} goals, against heap's field", map.rule, goals.size()),
          route_variants(), run};
}

}  // namespace wayfield::cli
