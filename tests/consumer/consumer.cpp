#include <iostream>
#include <wayfield/distance.hpp>
#include <wayfield/lines.hpp>
#include <wayfield/route.hpp>
#include <wayfield/sight.hpp>

int main() {
  wayfield::Grid<float> cost = wayfield::Grid<float>::Ones(500, 500);
  cost.col(1).head(499) = wayfield::infinity;

  std::cout << wayfield::distance_field(cost, {{0, 0}}, {.algorithm = "delta-tiled"})(0, 2) << ' '
            << wayfield::Router(cost).route({0, 0}, {2, 0})->cells.size() << ' '
            << wayfield::trace_line({{2, 2}, {18, 8}}).size() << ' '
            << wayfield::SightMap(cost).field_of_view({0, 0}).seen.cast<int>().sum() << '\n';
}
