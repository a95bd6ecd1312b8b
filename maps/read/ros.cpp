#include "maps/read/ros.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <format>

#include "maps/inspect/find_cell.hpp"
#include "maps/read/formats.hpp"
#include "maps/system/memory_limit.hpp"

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

enum class Ground : std::uint8_t { free, occupied, unknown };

/// The shades that map_saver writes.
constexpr int saved_unknown = 205;
constexpr int saved_free = 254;

/// How a shade from 0 to 255 becomes a cell. The defaults suit what map_saver writes.
struct Thresholds {
  enum class Mode : std::uint8_t { trinary, scale, raw };

  float free = 0.196F;
  float occupied = 0.65F;
  bool negate = false;
  Mode mode = Mode::trinary;

  /// Nav2 gives a known cell a value from 0 to 100, of which only 100 is an obstacle. It compares
  /// in single precision.
  [[nodiscard]] Ground ground_of(int shade) const {
    if (mode == Mode::raw) {
      return shade < 100 ? Ground::free : (shade == 100 ? Ground::occupied : Ground::unknown);
    }
    const float brightness = static_cast<float>(shade) / 255;
    const float chance = negate ? brightness : 1 - brightness;
    if (chance <= free) return Ground::free;
    if (chance >= occupied) return Ground::occupied;
    if (mode == Mode::trinary) return Ground::unknown;
    return std::round((chance - free) / (occupied - free) * 100) < 100 ? Ground::free
                                                                       : Ground::occupied;
  }
};

Thresholds thresholds_of(const Description& yaml, std::vector<std::string>& remarks) {
  Thresholds thresholds;
  if (const auto mode = yaml.find("mode")) {
    const Fields names{"trinary", "scale", "raw"};
    const auto found = std::ranges::find(names, lower_case(mode->Scalar()));
    if (found == names.end()) {
      throw yaml.error(*mode, "mode must be trinary, scale or raw, not " + excerpt(mode->Scalar()));
    }
    thresholds.mode = static_cast<Thresholds::Mode>(found - names.begin());
  }
  if (thresholds.mode == Thresholds::Mode::raw) return thresholds;

  for (const auto& [key, threshold] : {std::pair("free_thresh", &thresholds.free),
                                       std::pair("occupied_thresh", &thresholds.occupied)}) {
    if (yaml.find(key)) {
      *threshold = static_cast<float>(yaml.number(key));
    } else {
      remarks.push_back(std::format("it has no {}, so {} is assumed", key, *threshold));
    }
  }
  if (thresholds.free < 0 || thresholds.free > thresholds.occupied || thresholds.occupied > 1) {
    throw yaml.error(yaml.at(yaml.find("free_thresh") ? "free_thresh" : "occupied_thresh"),
                     "0 <= free_thresh <= occupied_thresh <= 1 must hold");
  }
  if (const auto negate = yaml.find("negate");
      negate && !YAML::convert<bool>::decode(*negate, thresholds.negate)) {
    thresholds.negate = yaml.number(*negate, "negate") != 0;
  }
  return thresholds;
}

Map occupancy_map(const Raster& image, const Thresholds& thresholds, Unknown unknown) {
  std::array<Ground, 256> grounds{};
  for (int shade = 0; shade < 256; ++shade) grounds[shade] = thresholds.ground_of(shade);
  const CostView shades = image.values();
  const Size size = shades.size();
  require_memory(size, 2, "a map");
  Grid<std::uint8_t> open = allocate_grid<std::uint8_t>(size);
  Grid<bool> unexplored = allocate_grid<bool>(size);
  for_each_cell(shades, [&](Cell cell, double shade) {
    Ground ground =
        shade > image.white ? Ground::unknown : grounds[std::lrint(shade * 255 / image.white)];
    if (ground == Ground::unknown && unknown == Unknown::free) ground = Ground::free;
    open(cell.y, cell.x) = ground == Ground::free ? 1 : 0;
    unexplored(cell.y, cell.x) = ground == Ground::unknown;
  });
  return {.cells = std::move(open), .wall = 0, .unexplored = std::move(unexplored)};
}

bool holds_unexplored_grey(const Raster& image) {
  const auto is_grey = [](Cell, double shade) { return shade == saved_unknown; };
  return image.white == 255 && find_cell(image.values(), is_grey);
}

/// The origin is the pose of the image's lower left corner.
Georeference place_of(const Description& yaml, Size size, std::vector<std::string>& remarks) {
  const double side = yaml.number("resolution");
  if (side <= 0) throw yaml.error(yaml.at("resolution"), "resolution must be above 0");
  const YAML::Node origin = yaml.at("origin");
  if (!origin.IsSequence() || origin.size() != 3) {
    throw yaml.error(origin, "origin must be [x, y, yaw]");
  }
  // map_saver wrote this for a map that had no orientation.
  const bool unset = lower_case(origin[2].Scalar()).ends_with("nan");
  if (unset) remarks.emplace_back("its yaw is not a number, so 0 is assumed");
  const double yaw = unset ? 0 : yaml.number(origin[2], "origin");
  const double along = side * std::cos(yaw);
  const double across = side * std::sin(yaw);
  return {.transform = {yaml.number(origin[0], "origin") - size.height * across, along, across,
                        yaml.number(origin[1], "origin") + size.height * along, across, -along},
          .counts_upward = true};
}

std::filesystem::path find_image(const Description& yaml, const std::filesystem::path& path,
                                 std::vector<std::string>& remarks) {
  const YAML::Node image = yaml.at("image");
  std::string name = image.Scalar();
  if (const char* home = std::getenv("HOME"); home != nullptr && name.starts_with("~/")) {
    name.replace(0, 1, home);
  }
  const auto found = find_named_file(path, name);
  if (!found)
    throw yaml.error(image, "there is no image " + excerpt(name) + ", nor one beside this file");
  if (*found != path.parent_path() / name) {
    remarks.push_back(std::format("there is no {}, so {} is read", excerpt(name), found->string()));
  }
  return *found;
}

}  // namespace

Map read_ros(const std::filesystem::path& path, Unknown unknown) {
  const Description yaml(path);
  std::vector<std::string> remarks;
  const Thresholds thresholds = thresholds_of(yaml, remarks);
  const bool raw = thresholds.mode == Thresholds::Mode::raw;
  const Raster image =
      read_raster(find_image(yaml, path, remarks), {}, raw ? Shade::ros_raw : Shade::ros);
  if (image.content != Raster::Content::shades)
    throw file_error(image.files.back(), "is not an image");
  if (thresholds.mode == Thresholds::Mode::trinary &&
      thresholds.ground_of(saved_unknown) == Ground::free && holds_unexplored_grey(image)) {
    remarks.emplace_back(
        "its thresholds make unexplored space (grey 205) free, as in Nav2; with free_thresh: 0.196 "
        "it stays unknown");
  }
  Map map = occupancy_map(image, thresholds, unknown);
  map.georeference = place_of(yaml, map.size(), remarks);
  map.files = {path, image.files.back()};
  map.remarks = std::move(remarks);
  return map;
}

std::optional<Map> as_robot_map(const Raster& image, Unknown unknown) {
  // Pure white comes of touching a map up in an editor.
  const auto is_foreign = [](Cell, double shade) {
    return shade != 0 && shade != saved_unknown && shade < saved_free;
  };
  if (find_cell(image.values(), is_foreign) || !holds_unexplored_grey(image)) return std::nullopt;
  Map map = occupancy_map(image, {}, unknown);
  if (unknown == Unknown::wall) {
    map.remarks.emplace_back(
        "it has the shades of a robot's map, so grey 205 is unexplored, and a wall without "
        "--unknown free");
  }
  return map;
}

}  // namespace wayfield::maps
