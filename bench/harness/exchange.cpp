#include "harness/exchange.hpp"

#include <cmath>

#include "maps/files/output_file.hpp"
#include "maps/read/npy.hpp"
#include "maps/write/grids.hpp"
#include "sweep/records/json.hpp"
#include "wayfield/format.hpp"

namespace wayfield::bench {

void Exchange::put_number(const std::string& key, double number) {
  job_[key] = std::isfinite(number) ? to_string(Decimal{number}) : "null";
}

void Exchange::put_flag(const std::string& key, bool flag) { job_[key] = flag ? "true" : "false"; }

void Exchange::put_text(const std::string& key, const std::string& text) {
  job_[key] = sweep::json_text(text);
}

void Exchange::put_array(const std::string& key, const AnyCostType<Grid>& array) {
  const std::filesystem::path file = folder_ / (key + ".npy");
  maps::write_grid(file, std::visit([](const auto& cells) { return CostView(cells); }, array));
  put_text(key, file);
}

void Exchange::put_cells(const std::string& key, std::span<const Cell> cells) {
  Grid<std::int32_t> rows(cells.size(), 2);
  for (Eigen::Index row = 0; row < rows.rows(); ++row) rows.row(row) << cells[row].x, cells[row].y;
  put_array(key, std::move(rows));
}

void Exchange::put_map(const maps::Map& map) {
  put_array("costs", map.cells);
  put_number("wall", map.wall.value_or(infinity));
  put_number("moves", static_cast<int>(map.rule.moves));
  put_text("step", std::string(to_string(map.rule.step)));
  put_text("corners", std::string(to_string(map.rule.corners)));
  put_number("cell_width", map.rule.cell_width);
  put_number("cell_height", map.rule.cell_height);
}

Grid<double> Exchange::answer(Size size) const {
  if (!exists(answer_file())) throw InputError("it saved no answer");
  Grid<double> cells =
      std::visit([](const auto& stored) -> Grid<double> { return stored.template cast<double>(); },
                 maps::read_npy(answer_file()).cells);
  if (size_of(cells) != size) {
    throw InputError(std::format("the answer has shape ({}, {}), not ({}, {})", cells.rows(),
                                 cells.cols(), size.height, size.width));
  }
  return cells;
}

void Exchange::write_job(const std::filesystem::path& file) const {
  std::vector<std::string> members;
  members.reserve(job_.size());
  for (const auto& [key, value] : job_) members.push_back(std::format("  \"{}\": {}", key, value));
  maps::write_file(file, std::format("{{\n{}\n}}\n", maps::joined(members, ",\n")));
}

}  // namespace wayfield::bench
