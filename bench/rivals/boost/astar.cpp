// Boost.Graph's A*, with the best heuristic that needs no preprocessing. Between queries it resets
// only the vertices that were touched, where `astar_search` would reset them all.

#include <boost/graph/astar_search.hpp>

#include "cases/route_job.hpp"
#include "rivals/boost/graph.hpp"

namespace wayfield::bench {
namespace {

class Search {
 public:
  Search(const maps::Steps& steps, const Rule& rule)
      : graph_(build_graph(steps, rule.moves)),
        width_(steps.size().width),
        across_(steps.least_cost() * rule.cell_width),
        down_(steps.least_cost() * rule.cell_height),
        diagonal_(rule.moves == Moves::four ? across_ + down_
                                            : steps.least_cost() * steps.diagonal()),
        distances_(steps.size().cells(), infinity),
        estimates_(distances_),
        colours_(distances_.size(), boost::white_color) {}

  double cost(RouteQuery query) {
    const Vertex start = query.from.y * width_ + query.from.x;
    const Vertex goal = query.to.y * width_ + query.to.x;
    const auto heuristic = [&](Vertex vertex) {
      const int dx = std::abs(static_cast<int>(vertex % width_) - query.to.x);
      const int dy = std::abs(static_cast<int>(vertex / width_) - query.to.y);
      const int both = std::min(dx, dy);
      return both * diagonal_ + (dx - both) * across_ + (dy - both) * down_;
    };
    for (const Vertex vertex : touched_) {
      distances_[vertex] = infinity;
      colours_[vertex] = boost::white_color;
    }
    touched_.clear();
    distances_[start] = 0;
    estimates_[start] = heuristic(start);
    try {
      boost::astar_search_no_init(
          *graph_, start, heuristic, Visitor{{}, goal, &touched_}, boost::dummy_property_map(),
          estimates_.data(), distances_.data(), get(boost::edge_bundle, *graph_), colours_.data(),
          get(boost::vertex_index, *graph_), std::less<>(), std::plus<>(), infinity, 0.0);
    } catch (const SearchEnded&) {
      return distances_[goal];
    }
    return infinity;
  }

 private:
  struct Visitor : boost::default_astar_visitor {
    Vertex goal;
    std::vector<Vertex>* touched;

    void discover_vertex(Vertex vertex, const Graph& /*graph*/) const {
      touched->push_back(vertex);
    }
    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
      if (vertex == goal) throw SearchEnded{};
    }
  };

  std::shared_ptr<const Graph> graph_;
  std::uint32_t width_;
  /// The least that a step in each direction can cost.
  double across_, down_, diagonal_;
  std::vector<double> distances_;
  std::vector<double> estimates_;
  std::vector<boost::default_color_type> colours_;
  std::vector<Vertex> touched_;
};

Trial route(Job& any, const Settings& /*settings*/) {
  auto& job = dynamic_cast<RouteJob&>(any);
  const auto search =
      std::make_shared<Search>(maps::Steps(job.map.costs(), job.map.rule), job.map.rule);
  return {.call =
              [&job, search] {
                job.costs.clear();
                for (const RouteQuery query : job.queries) job.costs.push_back(search->cost(query));
              },
          .check = [&job] { return job.check(); }};
}

const Registered<Rival> rival{
    {"route", "boost", "Boost.Graph's A* on a prebuilt CSR graph", route}};

}  // namespace
}  // namespace wayfield::bench
