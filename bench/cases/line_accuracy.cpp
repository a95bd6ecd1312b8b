#include "cases/line_accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace wayfield::bench {
namespace {

using Vector = Eigen::Vector2d;
using Polygon = std::vector<Vector>;

/// The part of a convex polygon whose product with `normal` is at most `limit`.
Polygon cut(const Polygon& polygon, const Vector& normal, double limit) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vector& here = polygon[i];
    const Vector& next = polygon[(i + 1) % polygon.size()];
    const double over = here.dot(normal) - limit;
    const double next_over = next.dot(normal) - limit;
    if (over <= 0) kept.push_back(here);
    if (over * next_over < 0) kept.emplace_back(here + (next - here) * over / (over - next_over));
  }
  return kept;
}

struct Stroke {
  Vector middle;
  Vector along;
  Vector across;
  double length;

  [[nodiscard]] double coverage(const Vector& cell) const {
    const Vector centre = cell - middle;
    if (std::abs(centre.dot(across)) > 1.5) return 0;
    Polygon part{centre + Vector(-0.5, -0.5), centre + Vector(0.5, -0.5), centre + Vector(0.5, 0.5),
                 centre + Vector(-0.5, 0.5)};
    for (const double side : {-1, 1}) {
      part = cut(cut(part, side * across, 0.5), side * along, length / 2 + 0.5);
    }
    double area = 0;
    for (std::size_t i = 0; i < part.size(); ++i) {
      const Vector& next = part[(i + 1) % part.size()];
      area += (part[i].x() * next.y() - part[i].y() * next.x()) / 2;
    }
    return area;
  }
};

}  // namespace

Metrics measure_accuracy(std::span<const RealSegment> segments, const DrawOne& draw) {
  constexpr double margin = 4;
  std::vector<double> distances;
  double wrong_ink = 0;
  double length = 0;
  for (const auto& ends : segments.first(std::min<std::size_t>(segments.size(), 100))) {
    Vector from(ends.from.x, ends.from.y);
    Vector to(ends.to.x, ends.to.y);
    if (from == to) continue;
    const Vector corner = from.cwiseMin(to).array().floor() - margin;
    from -= corner;
    to -= corner;
    const Eigen::Array2i size = (from.cwiseMax(to).array() + margin + 1).cast<int>();
    Grid<std::uint8_t> canvas = Grid<std::uint8_t>::Zero(size.y(), size.x());
    draw({{from.x(), from.y()}, {to.x(), to.y()}}, canvas);

    const Vector along = (to - from).normalized();
    const Stroke stroke{(from + to) / 2, along, {-along.y(), along.x()}, (to - from).norm()};
    const int major = std::abs(along.y()) > std::abs(along.x()) ? 1 : 0;
    length += stroke.length + 1;
    for (int step = 0; step < size[major]; ++step) {
      double ink = 0;
      double moment = 0;
      for (int side = 0; side < size[1 - major]; ++side) {
        const Eigen::Vector2i cell =
            major == 0 ? Eigen::Vector2i(step, side) : Eigen::Vector2i(side, step);
        const double weight = canvas(cell.y(), cell.x()) / 255.0;
        ink += weight;
        moment += weight * (cell.cast<double>() - from).dot(stroke.across);
        wrong_ink += std::abs(weight - stroke.coverage(cell.cast<double>()));
      }
      const bool inner = (step - from[major]) * (to[major] - step) >= 0;
      if (inner && ink > 0) distances.push_back(std::abs(moment) / ink);
    }
  }
  if (distances.empty()) return {};
  const Eigen::Map<Eigen::ArrayXd> all(distances.data(), std::ssize(distances));
  return {{"mean_distance", all.mean()},
          {"max_distance", all.maxCoeff()},
          {"coverage_error", wrong_ink / length}};
}

}  // namespace wayfield::bench
