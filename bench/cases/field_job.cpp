#include "cases/field_job.hpp"

#include "harness/exchange.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/inspect/default_source.hpp"
#include "maps/options/solver_options.hpp"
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
    .parameters = field_parameters({}, true),
    .metrics = {"relaxations", "buckets", "tile_visits", "tile_span"},
    .variants = distance_variants,
    .make_job = make_job<FieldJob>,
}};

}  // namespace

std::vector<Parameter> field_parameters(const std::vector<Parameter>& others, bool limited) {
  std::vector<Parameter> parameters = map_parameters({
      {"sources", "1", "One is near the middle of the left edge; more are drawn at random"},
      {"seed", "1", "For the sources, and for a random map written without one"},
  });
  parameters.append_range(parameters_of(maps::field_options()));
  if (!limited)
    std::erase_if(parameters, [](const Parameter& row) { return row.name == "max_cost"; });
  parameters.append_range(others);
  return parameters;
}

FieldJob::FieldJob(const Settings& settings, bool inbound)
    : map(load_case_map(settings)),
      sources(sources_of(settings, map.costs())),
      rule(inbound ? reversed(map.rule) : map.rule),
      max_cost(options_of(settings, maps::field_options()).max_cost),
      certified_(settings.text("certified")) {}

Input FieldJob::input() const { return map_input(map, sources, map.size().cells()); }

DistanceOptions FieldJob::options(const Settings& settings) const {
  DistanceOptions chosen = options_of(settings, maps::field_options());
  chosen.rule = map.rule;
  chosen.algorithm = settings.text("algorithm");
  chosen.control.threads = settings.integer("threads");
  return chosen;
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
    return Verdict{checksum, maps::find_difference(exchange.answer(map.size()), field, tolerance)};
  };
}

}  // namespace wayfield::bench
