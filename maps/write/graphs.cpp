#include "maps/write/graphs.hpp"

#include <cmath>
#include <iterator>

#include "maps/files/input_file.hpp"
#include "maps/files/output_file.hpp"
#include "maps/model/steps.hpp"
#include "wayfield/format.hpp"

namespace wayfield::maps {
namespace {

/// Calls `visit(from, to, cost)` for each edge.
void for_each_edge(const Steps& steps, auto visit) {
  for (std::int32_t from = 0; from < steps.size().cells(); ++from) {
    steps.for_each(from, [&](std::int32_t to, double cost) { visit(from, to, cost); });
  }
}

/// Why a step of this cost cannot be written; empty if it can.
std::string_view fault_of(double cost, bool whole, std::optional<double> scale) {
  if (cost < 0) return "which is negative";
  if (!whole) return "";
  if (!scale && cost != std::floor(cost)) {
    return "but the format holds whole numbers; give --scale, such as 1000, or write .mtx";
  }
  const double weight = std::round(cost * scale.value_or(1));
  if (weight == 0 && cost > 0) return "which would round to 0; give a greater --scale";
  return whole_number(weight) ? "" : "which would not fit in 32 bits; give a smaller --scale";
}

}  // namespace

void write_graph(const std::filesystem::path& path, const Map& map, std::optional<double> scale) {
  if (scale && !(*scale > 0)) throw InputError("--scale must be above 0");
  const std::string ending = ending_of(path);
  const bool whole = scale || ending != ".mtx";
  const Steps steps(map.costs(), map.rule);
  std::int64_t edges = 0;
  for_each_edge(steps, [&](std::int32_t from, std::int32_t to, double cost) {
    ++edges;
    if (const std::string_view fault = fault_of(cost, whole, scale); !fault.empty()) {
      throw file_error(path, std::format("the step from {} to {} costs {}, {}", steps.cell(from),
                                         steps.cell(to), Decimal{cost}, fault));
    }
  });

  OutputFile file(path);
  const std::int64_t nodes = steps.size().cells();
  if (ending == ".gr") file.write(std::format("p sp {} {}\n", nodes, edges));
  if (ending == ".mtx") {
    file.write(std::format("%%MatrixMarket matrix coordinate {0} general\n{1} {1} {2}\n",
                           whole ? "integer" : "real", nodes, edges));
  }
  const std::int64_t first = ending == ".wel" ? 0 : 1;
  const char* tag = ending == ".gr" ? "a " : "";
  std::string line;
  for_each_edge(steps, [&](std::int32_t from, std::int32_t to, double cost) {
    line.clear();
    std::format_to(std::back_inserter(line), "{}{} {} {}\n", tag, from + first, to + first,
                   Decimal{scale ? std::round(cost * *scale) : cost});
    file.write(line);
  });
  file.commit();
}

}  // namespace wayfield::maps
