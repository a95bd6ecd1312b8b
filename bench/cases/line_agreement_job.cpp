// Line of sight by each rasterizer's callback, and how often the answers differ. A line is clear
// when none of its cells is a wall; for Wu, that is every cell with any weight.

#include <algorithm>

#include "cases/sight_input.hpp"
#include "maps/inspect/checksum.hpp"
#include "wayfield/lines.hpp"

namespace wayfield::bench {
namespace {

std::span<const Variant> rules() {
  static const std::vector<Variant> rows = [] {
    std::vector<Variant> named;
    for (const Variant& variant : line_variants()) {
      if (line_rule(variant.name) == variant.name) named.push_back({variant.name, variant.summary});
    }
    return named;
  }();
  return rows;
}

class LineAgreementJob : public Job {
 public:
  explicit LineAgreementJob(const Settings& settings)
      : scene_(settings), queries_(random_queries(scene_, settings)) {
    const Size size = scene_.map.size();
    open_ = Grid<bool>::NullaryExpr(size.height, size.width, [&](Eigen::Index y, Eigen::Index x) {
      return !scene_.walls.is_wall({static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)});
    });
  }

  [[nodiscard]] Input input() const override { return scene_.describe(queries_); }

  [[nodiscard]] Trial trial(const Settings& settings) override {
    const std::string& rule = settings.text("algorithm");
    return {[=, this] { clear_ = clear_by(rule, false); }, [=, this] { return check(rule); },
            [=, this] {
              const auto share = [](const auto& flags) {
                return 1.0 * flags.count() / flags.size();
              };
              return Metrics{{"clear", share(clear_)},
                             {"asymmetric", share(clear_ != clear_by(rule, true))},
                             {"disagrees", share(clear_ != clear_by("bresenham", false))}};
            }};
  }

 private:
  [[nodiscard]] Grid<bool> clear_by(std::string_view rule, bool reversed) const {
    const auto is_open = [&](Cell cell) { return open_(cell.y, cell.x); };
    const auto is_open_weighted = [&](WeightedCell each) { return is_open(each.cell); };
    const bool wu = rule == "wu";
    const bool dda = rule == "dda";
    Grid<bool> clear(1, queries_.size());
    for (Eigen::Index i = 0; auto [from, to] : queries_) {
      if (reversed) std::swap(from, to);
      clear(i++) = wu ? wu_line(centre_of(from), centre_of(to)).for_each(is_open_weighted)
                      : (dda ? dda_line(from, to) : bresenham_line(from, to)).for_each(is_open);
    }
    return clear;
  }

  [[nodiscard]] Verdict check(const std::string& rule) const {
    const auto is_wall = [&](WeightedCell each) { return scene_.walls.is_wall(each.cell); };
    for (Eigen::Index i = 0; const auto [from, to] : queries_) {
      const std::vector cells = trace_line({centre_of(from), centre_of(to)}, {rule});
      if (clear_(i++) == std::ranges::none_of(cells, is_wall)) continue;
      return {"", "the line from " + to_string(from) + " to " + to_string(to) + " is misjudged"};
    }
    return {maps::checksum(clear_)};
  }

  SightInput scene_;
  std::vector<Segment> queries_;
  Grid<bool> open_;
  Grid<bool> clear_;
};

const Registered<Problem> line_agreement{{
    .name = "line-agreement",
    .item = "query",
    .parameters = map_parameters(query_parameters()),
    .metrics = {"clear", "asymmetric", "disagrees"},
    .variants = rules,
    .make_job = make_job<LineAgreementJob>,
}};

}  // namespace
}  // namespace wayfield::bench
