// Boost.Graph's Dijkstra on fields, nearest sources and flow fields. Whatever turns its output into
// our form is done in the check, outside the timer.

#include <algorithm>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "cases/forest_jobs.hpp"
#include "rivals/boost/graph.hpp"

namespace wayfield::bench {
namespace {

/// The timed call, which tells `visitor` of its progress.
template <class Visitor>
std::function<void()> search(FieldJob& job, Visitor visitor) {
  const maps::Steps steps(job.map.costs(), job.rule);
  std::vector<Vertex> sources;
  sources.reserve(job.sources.size());
  for (const Cell source : job.sources) sources.push_back(steps.number(source));
  std::ranges::sort(sources);
  sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
  job.clear_field();
  return [&job, visitor, sources, graph = build_graph(steps, job.rule.moves)] {
    const auto distances =
        make_iterator_property_map(job.field.data(), get(boost::vertex_index, *graph));
    try {
      boost::dijkstra_shortest_paths(
          *graph, sources.begin(), sources.end(), boost::dummy_property_map(), distances,
          get(boost::edge_bundle, *graph), get(boost::vertex_index, *graph), std::less<>(),
          std::plus<>(), infinity, 0.0, visitor);
    } catch (const SearchEnded&) {
      return;
    }
  };
}

struct StopAtMaxCost : boost::default_dijkstra_visitor {
  const FieldJob* job;

  void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
    if (job->field(vertex) > job->max_cost) throw SearchEnded{};
  }
};

Trial distance(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<FieldJob&>(any);
  return {.call = search(job, StopAtMaxCost{{}, &job}), .check = [&job] {
            job.field = (job.field > job.max_cost).select(infinity, job.field);
            return job.check_field();
          }};
}

struct PassLabel : boost::default_dijkstra_visitor {
  std::int32_t* labels;

  void edge_relaxed(Edge edge, const Graph& graph) const {
    labels[target(edge, graph)] = labels[source(edge, graph)];
  }
};

Trial nearest(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<NearestJob&>(any);
  job.labels = allocate_grid<std::int32_t>(job.map.size());
  job.labels.setConstant(-1);
  for (std::int32_t label = 0; const Cell source : job.sources) {
    job.labels(source.y, source.x) = label++;
  }
  return {.call = search(job, PassLabel{{}, job.labels.data()}),
          .check = [&job] { return job.check(); }};
}

struct NoteParent : boost::default_dijkstra_visitor {
  std::int32_t* parents;

  void edge_relaxed(Edge edge, const Graph& graph) const {
    parents[target(edge, graph)] = static_cast<std::int32_t>(source(edge, graph));
  }
};

Grid<std::uint8_t> links_to(const Grid<std::int32_t>& parents, const std::vector<Cell>& sources) {
  const Size size = size_of(parents);
  Grid<std::uint8_t> links = Grid<std::uint8_t>::Constant(size.height, size.width, link_none);
  for (std::int32_t y = 0; y < size.height; ++y) {
    for (std::int32_t x = 0; x < size.width; ++x) {
      if (parents(y, x) < 0) continue;
      const Cell offset{parents(y, x) % size.width - x, parents(y, x) / size.width - y};
      links(y, x) = std::ranges::find(link_offsets, offset) - link_offsets.begin();
    }
  }
  for (const Cell source : sources) links(source.y, source.x) = link_source;
  return links;
}

Trial flow(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<FlowJob&>(any);
  auto parents = std::make_shared<Grid<std::int32_t>>(allocate_grid<std::int32_t>(job.map.size()));
  parents->setConstant(-1);
  return {.call = search(job, NoteParent{{}, parents->data()}), .check = [&job, parents] {
            job.links = links_to(*parents, job.sources);
            return job.check();
          }};
}

constexpr const char* summary = "Boost.Graph's Dijkstra on a prebuilt CSR graph";
const Registered<Rival> of_distance{{"distance", "boost", summary, distance}};
const Registered<Rival> of_nearest{{"nearest", "boost", summary, nearest}};
const Registered<Rival> of_flow{{"flow", "boost", summary, flow}};

}  // namespace
}  // namespace wayfield::bench
