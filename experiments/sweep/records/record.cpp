#include "sweep/records/record.hpp"

#include <cmath>
#include <format>

#include "maps/text/words.hpp"
#include "wayfield/error.hpp"

namespace wayfield::sweep {
namespace {

InputError not_a(std::string_view kind, std::string_view name, std::string_view text) {
  return InputError{std::format("{} must be {}, not '{}'", name, kind, text)};
}

}  // namespace

std::optional<double> as_number(std::string_view text) {
  const std::optional<double> number = maps::parse_number(text);
  return number && !std::isnan(*number) ? number : std::nullopt;
}

Record::Record(std::initializer_list<Fields::value_type> fields) {
  for (const auto& [name, text] : fields) set(name, text);
}

const std::string& Record::text(std::string_view name) const {
  static const std::string absent;
  const auto field = fields_.find(name);
  return field == fields_.end() ? absent : field->second;
}

double Record::number(std::string_view name) const {
  if (const auto number = as_number(text(name))) return *number;
  throw not_a("a number", name, text(name));
}

std::int32_t Record::integer(std::string_view name) const {
  if (const auto whole = maps::whole_number(number(name))) return *whole;
  throw not_a("a whole number", name, text(name));
}

bool Record::flag(std::string_view name) const {
  if (text(name) != "true" && text(name) != "false") throw not_a("true or false", name, text(name));
  return text(name) == "true";
}

void Record::set(const std::string& name, std::string_view text) {
  if (text.empty()) {
    fields_.erase(name);
  } else {
    fields_[name] = text;
  }
}

void Record::set(const std::string& name, double number) {
  set(name,
      number == std::floor(number) ? std::format("{:.0f}", number) : std::format("{:.6g}", number));
}

void Record::update(const Record& other) {
  for (const auto& [name, text] : other.fields_) fields_[name] = text;
}

Record Record::only(const std::vector<std::string>& names) const {
  Record part;
  for (const std::string& name : names) part.set(name, text(name));
  return part;
}

std::vector<std::vector<Record>> group_by(const std::vector<Record>& rows,
                                          std::string_view column) {
  std::vector<std::vector<Record>> groups;
  std::map<std::string, std::size_t> places;
  for (const Record& row : rows) {
    const auto [place, is_new] = places.try_emplace(row.text(column), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(row);
  }
  return groups;
}

}  // namespace wayfield::sweep
