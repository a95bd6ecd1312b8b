// The problems `read`, `write` and `picture`. Their files are in the page cache, and nothing asks
// for them to reach the disk.

#include <format>
#include <random>

#include "cases/field_job.hpp"
#include "harness/exchange.hpp"
#include "maps/files/input_file.hpp"
#include "maps/inspect/checksum.hpp"
#include "maps/load/load_map.hpp"
#include "maps/model/steps.hpp"
#include "maps/pictures/scenes.hpp"
#include "maps/write/grids.hpp"

namespace wayfield::bench {
namespace {

namespace fs = std::filesystem;

class FileJob : public FieldJob {
 public:
  FileJob(const Settings& settings, const std::string& format)
      : FieldJob(settings),
        file_((settings.has("scratch") ? fs::path(settings.text("scratch"))
                                       : fs::temp_directory_path()) /
              std::format("wayfield-{:x}.{}", std::random_device{}(), format)) {}

  ~FileJob() override {
    std::error_code ignored;
    fs::remove(file_, ignored);
  }

 protected:
  /// Removes the file once `judge` has seen it, so that the next sample must write its own.
  Judge on_output(const Judge& judge) const {
    return [=, this](double tolerance) {
      if (!exists(file_)) return Verdict{"", "it wrote no file"};
      Verdict verdict = judge(tolerance);
      fs::remove(file_);
      return verdict;
    };
  }

  void publish_output(Exchange& exchange) const {
    exchange.put_array("field", field);
    exchange.put_text("output", file_);
  }

  fs::path file_;
};

class ReadJob : public FileJob {
 public:
  explicit ReadJob(const Settings& settings) : FileJob(settings, settings.text("format")) {
    maps::write_map(file_, map);
  }

  Trial trial(const Settings& /*settings*/) override {
    return {.call = [this] { read_ = maps::load_map(file_.string()); },
            .check = [this] { return compare(maps::costs_of(read_.costs()), 0); }};
  }

  Judge publish(Exchange& exchange) override {
    exchange.put_text("file", file_);
    return [this, &exchange](double tolerance) {
      // Each format has its own mark for a wall, which a plain reader leaves as it is.
      const auto walls = (maps::costs_of(map.costs()) == infinity).eval();
      return compare(walls.select(infinity, exchange.answer(map.size())), tolerance);
    };
  }

 private:
  [[nodiscard]] Verdict compare(const Grid<double>& cells, double tolerance) const {
    const Grid<double> exact = maps::costs_of(map.costs());
    return {maps::checksum(exact), maps::find_difference(cells, exact, tolerance)};
  }

  maps::Map read_;
};

class WriteJob : public FileJob {
 public:
  explicit WriteJob(const Settings& settings)
      : FileJob(settings, settings.text("format")), checksum_(solve()) {}

  Trial trial(const Settings& /*settings*/) override {
    return {.call = [this] { maps::write_grid(file_, field); },
            .check = [this] { return judge_(0); }};
  }

  Judge publish(Exchange& exchange) override {
    publish_output(exchange);
    return judge_;
  }

 private:
  std::string checksum_;
  Judge judge_ = on_output([this](double tolerance) {
    const maps::Map written = maps::load_map(file_.string(), {.units = maps::Units::cells});
    return Verdict{checksum_,
                   maps::find_difference(maps::costs_of(written.costs()), field, tolerance)};
  });
};

class PictureJob : public FileJob {
 public:
  explicit PictureJob(const Settings& settings) : FileJob(settings, "png") { solve(); }

  Trial trial(const Settings& /*settings*/) override {
    return {.call = [this] { maps::distance_picture(map, view_of(field)).write(file_); },
            .check = [this] { return judge_(0); }};
  }

  Judge publish(Exchange& exchange) override {
    publish_input(exchange);
    publish_output(exchange);
    return judge_;
  }

 private:
  /// No two libraries draw the same picture, so only the file's form is checked.
  Judge judge_ = on_output([this](double /*tolerance*/) {
    const std::string bytes = maps::read_bytes(file_);
    if (bytes.starts_with("\x89PNG") && bytes.ends_with("IEND\xae\x42\x60\x82")) return Verdict{};
    return Verdict{"", "the file is not a whole PNG"};
  });
};

std::span<const Variant> only_variant() {
  static constexpr Variant ours{"auto", "wayfield's reader or writer", true};
  return {&ours, 1};
}

std::vector<Parameter> file_parameters(const std::vector<Parameter>& others = {}) {
  std::vector<Parameter> parameters = field_parameters(others);
  std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.tunes.empty(); });
  return parameters;
}

const Parameter format{"format", "npy", "The file's ending: npy, csv, tif or asc"};

const Registered<Problem> reading{
    {"read", "cell", file_parameters({format}), {}, only_variant, make_job<ReadJob>}};
const Registered<Problem> writing{
    {"write", "cell", file_parameters({format}), {}, only_variant, make_job<WriteJob>}};
const Registered<Problem> drawing{
    {"picture", "cell", file_parameters(), {}, only_variant, make_job<PictureJob>}};

}  // namespace
}  // namespace wayfield::bench
