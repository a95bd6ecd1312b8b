#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <format>

#include "maps/images/png.hpp"
#include "maps/model/narrow.hpp"
#include "maps/read/formats.hpp"

namespace wayfield::maps {
namespace {

/// The YAML file's keys, in any case.
class Description {
 public:
  explicit Description(const std::filesystem::path& path) : path_(path), root_(parse(path)) {}

  [[nodiscard]] std::optional<YAML::Node> find(std::string_view key) const {
    std::optional<YAML::Node> found;
    for (const auto& entry : root_) {
      if (lower_case(entry.first.Scalar()) != key) continue;
      if (found) throw error(entry.first, std::format("{} is repeated", key));
      found.emplace(entry.second);
    }
    return found;
  }

  [[nodiscard]] YAML::Node at(std::string_view key) const {
    if (const auto node = find(key)) return *node;
    throw file_error(path_, std::format("a ROS map needs the key '{}'", key));
  }

  [[nodiscard]] double number(const YAML::Node& node, std::string_view key) const {
    const std::optional<double> value = parse_number(node.Scalar());
    if (value && std::isfinite(*value)) return *value;
    throw error(node, std::format("{} must be a number, not {}", key, excerpt(node.Scalar())));
  }

  [[nodiscard]] double number(std::string_view key) const { return number(at(key), key); }

  [[nodiscard]] InputError error(const YAML::Node& node, std::string_view fault) const {
    return file_error(path_, node.Mark().line + 1, fault);
  }

 private:
  static YAML::Node parse(const std::filesystem::path& path) {
    try {
      YAML::Node root = YAML::Load(read_bytes(path));
      if (!root.IsMap()) throw file_error(path, "is not a ROS map: it holds no keys");
      return root;
    } catch (const YAML::Exception& error) {
      throw file_error(path, error.mark.line + 1, error.msg);
    }
  }

  std::filesystem::path path_;
  YAML::Node root_;
};

/// How shades become cells, as map_server has it.
struct Thresholds {
  double free = 0;
  double occupied = 0;
  bool negate = false;
  /// The shade is itself the chance of an obstacle, in percent.
  bool raw = false;

  [[nodiscard]] double cost(double shade, double white, double unknown) const {
    if (shade == infinity || (raw && shade * 255 > white * 100)) return unknown;
    const double chance =
        raw ? shade * 255 / (white * 100) : (negate ? shade : white - shade) / white;
    if (chance > occupied) return infinity;
    return chance < free ? 1 : unknown;
  }
};

Thresholds thresholds_of(const Description& yaml) {
  Thresholds thresholds{yaml.number("free_thresh"), yaml.number("occupied_thresh")};
  if (thresholds.free < 0 || thresholds.free > thresholds.occupied || thresholds.occupied > 1) {
    throw yaml.error(yaml.at("free_thresh"), "0 <= free_thresh <= occupied_thresh <= 1 must hold");
  }
  if (const auto negate = yaml.find("negate");
      negate && !YAML::convert<bool>::decode(*negate, thresholds.negate)) {
    thresholds.negate = yaml.number(*negate, "negate") != 0;
  }
  if (const auto mode = yaml.find("mode")) {
    const std::string name = lower_case(mode->Scalar());
    if (name != "trinary" && name != "scale" && name != "raw") {
      throw yaml.error(*mode, "mode must be trinary, scale or raw, not " + excerpt(name));
    }
    thresholds.raw = name == "raw";
  }
  return thresholds;
}

/// The origin is the pose of the image's lower left corner.
Georeference place_of(const Description& yaml, Size size) {
  const double side = yaml.number("resolution");
  if (side <= 0) throw yaml.error(yaml.at("resolution"), "resolution must be above 0");
  const YAML::Node origin = yaml.at("origin");
  if (!origin.IsSequence() || origin.size() != 3) {
    throw yaml.error(origin, "origin must be [x, y, yaw]");
  }
  const double yaw = yaml.number(origin[2], "origin");
  const double along = side * std::cos(yaw);
  const double across = side * std::sin(yaw);
  return {{yaml.number(origin[0], "origin") - size.height * across, along, across,
           yaml.number(origin[1], "origin") + size.height * along, across, -along}};
}

Raster image_of(const Description& yaml, const std::filesystem::path& path) {
  const YAML::Node name = yaml.at("image");
  if (ending_of(path) == ".pgm") return read_pgm(path);
  if (ending_of(path) == ".png") return read_png(path, Shade::mean);
  throw yaml.error(name, "the image must be a .pgm or a .png, not " + excerpt(name.Scalar()));
}

}  // namespace

std::filesystem::path ros_image_path(const std::filesystem::path& path) {
  return path.parent_path() / Description(path).at("image").Scalar();
}

Map read_ros(const std::filesystem::path& path, Unknown unknown) {
  const Description yaml(path);
  const Thresholds thresholds = thresholds_of(yaml);
  const Raster image = image_of(yaml, ros_image_path(path));
  const CostView shades = image.values();
  Map map = narrowest_map(shades.size(), [&](Cell first, std::int32_t count, double* costs) {
    shades.read_row(first, count, costs);
    std::transform(costs, costs + count, costs, [&](double shade) {
      return thresholds.cost(shade, image.white, unknown == Unknown::free ? 1 : infinity);
    });
  });
  map.georeference = place_of(yaml, shades.size());
  return map;
}

}  // namespace wayfield::maps
