#include "maps/read/cost_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maps/files/table.hpp"
#include "wayfield/format.hpp"
#include "wayfield/grid.hpp"

namespace wayfield::maps {
namespace {

struct Columns {
  std::size_t cell_class = 0;
  std::size_t cost = 1;
  std::size_t width = 2;
};

std::optional<Columns> named_columns(const Fields& header) {
  const auto cost = find_column(header, {"cost", "costs", "resistance", "friction", "weight"});
  if (!cost || header.size() < 2) return std::nullopt;
  const auto cell_class =
      find_column(header, {"code", "value", "class", "character", "char", "id"});
  if (!cell_class && header.size() > 2) return std::nullopt;
  return Columns{cell_class.value_or(1 - *cost), *cost, header.size()};
}

/// Throws InputError for a header of values that rise where costs fall.
void refuse_inverse_of_cost(const TextFile& file, const Line& row, const Fields& header) {
  constexpr auto signs = std::to_array<std::string_view>(
      {"speed", "velocit", "km/h", "kmh", "kph", "mph", "m/s", "conduct", "permeab", "suitab"});
  for (const std::string_view name : header) {
    const auto names_it = [lower = lower_case(name)](std::string_view sign) {
      return lower.contains(sign);
    };
    if (header.size() < 2 || std::ranges::none_of(signs, names_it)) continue;
    throw file.error(row,
                     std::format("its header says {}, but --costs takes costs, which are higher "
                                 "where the going is slower; add a column named cost, such as "
                                 "3.6 / speed in km/h for seconds a metre",
                                 excerpt(name)));
  }
}

std::optional<double> class_in(const Table& table, const Line& row, std::string_view field,
                               bool of_characters) {
  if (of_characters) {
    if (lower_case(field) == "space") return ' ';
    return field.size() == 1 ? std::optional<double>(static_cast<unsigned char>(field[0]))
                             : std::nullopt;
  }
  const std::optional<double> value = table.number(row, field);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

}  // namespace

void CostTable::set(double cell_class, double cost) {
  if (is_byte(cell_class)) {
    bytes_[static_cast<int>(cell_class)] = cost;
  } else if (!std::isnan(cell_class)) {
    others_[cell_class] = cost;
  }
}

void CostTable::round_classes_to_float() {
  for (const auto& [cell_class, cost] : std::exchange(others_, {})) {
    set(static_cast<float>(cell_class), cost);
  }
}

std::string CostTable::name_of(double cell_class) const {
  return of_characters_ ? excerpt(std::string(1, static_cast<char>(static_cast<int>(cell_class))))
                        : to_string(Decimal{cell_class});
}

CostTable read_cost_table(const std::filesystem::path& path, bool of_characters) {
  const TextFile file(path);
  const Table table(file);
  CostTable costs(of_characters);
  std::optional<Columns> named;
  bool started = false;
  for (const Line& row : table.rows()) {
    const Fields fields = table.fields_of(row);
    if (fields.empty()) continue;
    if (const auto columns = named_columns(fields); columns && (!started || named)) {
      named = columns;
      continue;
    }
    const Columns columns = named.value_or(Columns{});
    const std::string_view name =
        columns.cell_class < fields.size() ? fields[columns.cell_class] : "";
    const std::optional<double> cell_class = class_in(table, row, name, of_characters);
    // A title may be passed over safely: a class that is lost that way is named as missing.
    if (!cell_class && !started) {
      if (!named) refuse_inverse_of_cost(file, row, fields);
      continue;
    }
    if (named) table.require_within(row, fields, columns.width);
    if (!cell_class) {
      throw file.error(row, std::format("the class {} is not {}", excerpt(name),
                                        of_characters ? "one character" : "a number"));
    }
    if (!named && fields.size() > 2 && table.number(row, fields[2])) {
      throw file.error(row, "the row has a third number; add a header that names class and cost");
    }
    double cost = table.number_at(row, fields, columns.cost);
    if (std::isnan(cost)) cost = infinity;
    if (cost < 0) throw file.error(row, "a cost cannot be negative; a wall is written wall");
    if (costs.cost_of(*cell_class).value_or(cost) != cost) {
      throw file.error(row,
                       std::format("class {} has another cost above", costs.name_of(*cell_class)));
    }
    costs.set(*cell_class, cost);
    started = true;
  }
  if (!started) throw file_error(path, "has no row of a class and its cost");
  return costs;
}

}  // namespace wayfield::maps
