#include "cases/field_job.hpp"

#include <fmt/core.h>

#include "harness/exchange.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/default_source.hpp"
#include "wayfield/certificate.hpp"

namespace wayfield::bench {
namespace {

std::vector<Cell> sources_of(const Settings& settings, const CostView& costs) {
  const int count = settings.integer("sources");
  if (count < 1) throw InputError("sources must be at least 1");
  if (count == 1) return {maps::default_source(costs)};
  return random_open_cells(costs, count, settings.integer("seed"));
}

const Registered<Problem> distance{{
    .name = "distance",
    .item = "cell",
    .parameters = field_parameters({{"max_cost", "", "Cells further than this are out of reach"}}),
    .metrics = {"relaxations", "buckets", "tile_visits", "tile_span"},
    .variants = distance_variants,
    .make_job = make_job<FieldJob>,
}};

}  // namespace

std::vector<Parameter> field_parameters(const std::vector<Parameter>& others) {
  std::vector<Parameter> parameters = map_parameters({
      {"sources", "1", "One is near the middle of the left edge; more are drawn at random"},
      {"seed", "1", "For the sources, and for a random map written without one"},
      {"delta", "0", "The bucket width; 0 lets the variant choose", {"delta", "delta-tiled"}},
      {"tile", "0", "The side of a tile; 0 lets the variant choose", {"delta-tiled"}},
  });
  parameters.insert(parameters.end(), others.begin(), others.end());
  return parameters;
}

FieldJob::FieldJob(const Settings& settings, bool inbound)
    : map(load_case_map(settings)),
      sources(sources_of(settings, map.costs())),
      rule(inbound ? reversed(map.rule) : map.rule),
      max_cost(settings.has("max_cost") ? settings.number("max_cost") : infinity),
      certified_(settings.text("certified")) {}

Input FieldJob::input() const { return map_input(map, sources, map.size().cells()); }

DistanceOptions FieldJob::options(const Settings& settings) const {
  return {.rule = map.rule,
          .max_cost = max_cost,
          .algorithm = settings.text("algorithm"),
          .delta = settings.has("delta") ? settings.number("delta") : 0,
          .tile = settings.has("tile") ? settings.integer("tile") : 0,
          .control = {.threads = settings.integer("threads")}};
}

void FieldJob::clear_field() {
  if (field.size() == 0) field = allocate_grid<double>(map.size());
  field.setConstant(-1);
}

Verdict FieldJob::check_field() {
  Verdict verdict{maps::checksum(field)};
  if (verdict.checksum == certified_) return verdict;
  verdict.fault = find_field_fault(map.costs(), sources, view_of(field), rule, max_cost);
  if (!verdict.fault) certified_ = verdict.checksum;
  return verdict;
}

Trial FieldJob::trial(const Settings& settings) {
  clear_field();
  const DistanceOptions chosen = options(settings);
  return {
      .call = [=, this, costs = map.costs()] { distance_field(costs, sources, field, chosen); },
      .check = [this] { return check_field(); },
      .measure =
          [=, this] {
            WorkCounters work;
            DistanceOptions counting = chosen;
            counting.counters = &work;
            distance_field(map.costs(), sources, field, counting);
            Metrics metrics{{"relaxations", work.relaxations},
                            {"buckets", work.buckets},
                            {"tile_visits", work.tile_visits},
                            {"tile_span", work.tile_span}};
            std::erase_if(metrics, [](const auto& metric) { return metric.second == 0; });
            return metrics;
          },
  };
}

std::string FieldJob::solve() {
  field = distance_field(map.costs(), sources, {.rule = rule, .max_cost = max_cost});
  const Verdict verdict = check_field();
  if (verdict.fault) throw std::logic_error("the reference field is wrong: " + *verdict.fault);
  return verdict.checksum;
}

void FieldJob::publish_input(Exchange& exchange) const {
  exchange.put_map(map);
  exchange.put_cells("sources", sources);
  exchange.put_number("max_cost", max_cost);
}

Judge FieldJob::publish(Exchange& exchange) {
  publish_input(exchange);
  return [this, &exchange, checksum = solve()](double tolerance) {
    return Verdict{checksum, find_difference(exchange.answer(map.size()), field, tolerance)};
  };
}

std::optional<std::string> find_difference(const Grid<double>& answer, const Grid<double>& exact,
                                           double tolerance) {
  if (size_of(answer) != size_of(exact)) return "its size is " + to_string(size_of(answer));
  for (Eigen::Index cell = 0; cell < exact.size(); ++cell) {
    const double right = exact(cell);
    if (answer(cell) == right) continue;
    if (right != infinity && std::abs(answer(cell) - right) <= tolerance * right) continue;
    return fmt::format("cell {},{} holds {}, not {}", cell % exact.cols(), cell / exact.cols(),
                       answer(cell), right);
  }
  return std::nullopt;
}

}  // namespace wayfield::bench
