#include "harness/map_input.hpp"

#include "maps/generate/random.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/options/map_options.hpp"

namespace wayfield::bench {

std::vector<Parameter> map_parameters(const std::vector<Parameter>& others) {
  std::vector<Parameter> parameters{
      {"map", "swamp:100", "A generated map or a file"},
      {"cost_type", "", "uint8|uint16|int32|float32|float64: converts the cells first"}};
  parameters.append_range(parameters_of(maps::map_options()));
  parameters.append_range(others);
  return parameters;
}

Input map_input(const maps::Map& map, std::span<const Cell> cells, std::int64_t items) {
  const std::string parts = map_checksum(map) + maps::checksum(cells.data(), cells.size_bytes());
  Input input{map.size(), items, maps::checksum(parts.data(), parts.size())};
  input.resolved.set("moves", to_string(map.rule.moves));
  input.resolved.set("step", to_string(map.rule.step));
  input.resolved.set("corners", to_string(map.rule.corners));
  return input;
}

std::vector<Cell> random_open_cells(const CostView& costs, int count, int seed) {
  constexpr std::int64_t draws_for_each = 10'000;
  if (count < 0) throw InputError("a number of cells must not be negative");
  const Size size = costs.size();
  maps::Random random(seed);
  std::vector<Cell> cells;
  for (std::int64_t draws = 0; std::ssize(cells) < count; ++draws) {
    if (draws > draws_for_each * (std::ssize(cells) + 100)) {
      throw InputError("the map has too few open cells to draw from");
    }
    const Cell cell{random.below(size.width), random.below(size.height)};
    if (costs.at(cell) != infinity) cells.push_back(cell);
  }
  return cells;
}

}  // namespace wayfield::bench
