#pragma once

#include <ogr_spatialref.h>

#include <Eigen/Eigenvalues>
#include <memory>

#include "maps/model/georeference.hpp"

namespace wayfield::maps::in_gdal {

/// Takes the points of a coordinate system onto its own ellipsoid.
class Ground {
 public:
  explicit Ground(const OGRSpatialReference& crs)
      : radius_(crs.GetSemiMajor()), eccentricity_squared_(crs.GetSquaredEccentricity()) {
    if (crs.IsProjected() == 0 && crs.IsGeographic() == 0) return;
    const std::unique_ptr<OGRSpatialReference> angles(crs.CloneGeogCS());
    if (!angles) return;
    angles->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    radians_per_unit_ = angles->GetAngularUnits(nullptr);
    to_angles_.reset(OGRCreateCoordinateTransformation(&crs, angles.get()));
  }

  /// Longitude and latitude in radians, unless the point is outside the projection.
  [[nodiscard]] std::optional<Point> angles_of(Point point) const {
    if (!to_angles_ || to_angles_->Transform(1, &point.x, &point.y) == 0) return std::nullopt;
    return Point{point.x * radians_per_unit_, point.y * radians_per_unit_};
  }

  /// As `CrsFacts::stretch`, sampled on a lattice over the map.
  [[nodiscard]] double greatest_stretch(double metres_per_unit, const Georeference& place,
                                        Size size) const {
    constexpr std::int64_t intervals = 16;
    constexpr double step_metres = 100;
    double stretch = 0;
    for (std::int64_t row = 0; row <= intervals; ++row) {
      for (std::int64_t column = 0; column <= intervals; ++column) {
        const Cell cell{static_cast<std::int32_t>((size.width - 1) * column / intervals),
                        static_cast<std::int32_t>((size.height - 1) * row / intervals)};
        if (const auto lengths = lengths_at(place.centre_of(cell), step_metres / metres_per_unit)) {
          stretch = std::max(stretch, (step_metres / *lengths - 1).abs().maxCoeff());
        }
      }
    }
    return stretch;
  }

 private:
  /// The longest and shortest ground under `step` units of the map, in metres, over all directions.
  [[nodiscard]] std::optional<Eigen::Array2d> lengths_at(Point point, double step) const {
    const auto here = angles_of(point);
    const auto east = angles_of({point.x + step, point.y});
    const auto north = angles_of({point.x, point.y + step});
    if (!here || !east || !north) return std::nullopt;
    Eigen::Matrix<double, 3, 2> steps;
    steps << in_space(*east) - in_space(*here), in_space(*north) - in_space(*here);
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> metric;
    return metric.computeDirect(steps.transpose() * steps).eigenvalues().array().abs().sqrt();
  }

  /// In three dimensions, poles and the antimeridian are places like any other.
  [[nodiscard]] Eigen::Vector3d in_space(Point angles) const {
    const double sine = std::sin(angles.y);
    const double normal = radius_ / std::sqrt(1 - eccentricity_squared_ * sine * sine);
    const double from_axis = normal * std::cos(angles.y);
    return {from_axis * std::cos(angles.x), from_axis * std::sin(angles.x),
            normal * (1 - eccentricity_squared_) * sine};
  }

  double radius_;
  double eccentricity_squared_;
  double radians_per_unit_ = 0;
  std::unique_ptr<OGRCoordinateTransformation> to_angles_;
};

}  // namespace wayfield::maps::in_gdal
