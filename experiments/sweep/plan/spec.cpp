#include "sweep/plan/spec.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <array>

#include "maps/files/input_file.hpp"
#include "sweep/host/installation.hpp"
#include "wayfield/format.hpp"

namespace wayfield::sweep {
namespace {

namespace fs = std::filesystem;

/// One `key = value` of a spec, read as the type that its key calls for.
struct Entry {
  std::string key;
  const toml::node& node;

  [[nodiscard]] InputError error(std::string_view fault) const {
    return maps::file_error(*node.source().path, node.source().begin.line, fault);
  }

  template <class T>
  [[nodiscard]] T as(std::string_view kind) const {
    const auto value = std::is_same_v<T, double> ? node.value<T>() : node.value_exact<T>();
    if (!value) throw error(std::format("{} must be {}", key, kind));
    return *value;
  }

  [[nodiscard]] bool flag() const { return as<bool>("true or false"); }
  [[nodiscard]] std::string text() const { return as<std::string>("a text in quotes"); }

  [[nodiscard]] double number(double least, double most = 1e9) const {
    const auto value = as<double>("a number");
    if (value >= least && value <= most) return value;
    throw error(std::format("{} must be from {} to {}", key, Decimal{least}, Decimal{most}));
  }

  [[nodiscard]] int count(int least) const {
    static_cast<void>(as<std::int64_t>("a whole number"));
    return static_cast<int>(number(least));
  }

  [[nodiscard]] std::string word() const {
    if (node.is_boolean()) return flag() ? "true" : "false";
    if (node.is_integer()) return std::to_string(as<std::int64_t>(""));
    if (node.is_floating_point()) return to_string(Decimal{as<double>("")});
    return as<std::string>("a number, a text or a list of them");
  }

  /// A lone value is a list of one.
  [[nodiscard]] std::vector<Entry> items() const {
    if (!node.is_array()) return {*this};
    std::vector<Entry> all;
    for (const toml::node& item : *node.as_array()) all.push_back({key, item});
    if (all.empty()) throw error(key + " needs at least one value");
    return all;
  }

  [[nodiscard]] std::vector<std::string> words() const {
    std::vector<std::string> all;
    for (const Entry& item : items()) all.push_back(item.word());
    return all;
  }

  [[nodiscard]] std::vector<Entry> entries() const {
    if (!node.is_table()) throw error(key + " must be a table, as in { key = value }");
    std::vector<Entry> all;
    for (const auto& [name, value] : *node.as_table()) all.push_back({std::string(name), value});
    return all;
  }
};

toml::table parse_toml(const std::string& text, const fs::path& file) try {
  return toml::parse(text, file.string());
} catch (const toml::parse_error& error) {
  throw maps::file_error(file, error.source().begin.line, error.description());
}

void apply(const Entry& entry, Matrix& matrix, Pace& pace) {
  const std::string& key = entry.key;
  if (key == "name") {
    matrix.name = entry.text();
  } else if (key == "problem") {
    matrix.problem = entry.text();
  } else if (key == "repetitions") {
    pace.repetitions = entry.count(1);
  } else if (key == "sample_seconds") {
    pace.sample_seconds = entry.number(0);
  } else if (key == "case_seconds") {
    pace.case_seconds = entry.number(0);
  } else if (key == "timeout_seconds") {
    pace.timeout_seconds = entry.number(0.001);
  } else if (key == "keys") {
    matrix.keys.clear();
    for (const Entry& each : entry.entries()) matrix.keys[each.key] = each.words();
  } else if (key == "rules") {
    matrix.rules.clear();
    for (const Entry& rule : entry.items()) {
      Record& values = matrix.rules.emplace_back();
      for (const Entry& each : rule.entries()) values.set(each.key, each.word());
    }
  } else {
    // A mistyped table is passed on too, to be refused with a suggestion.
    const bool is_table = entry.node.is_table() || entry.node.is_array_of_tables();
    matrix.choose(key, is_table ? std::vector<std::string>{"a table"} : entry.words());
  }
}

Entrant read_contestant(const Entry& table) {
  static constexpr auto known = std::to_array<std::string_view>(
      {"command", "tolerance", "parallel", "rival", "interface", "summary"});
  Entrant contestant{.name = table.key, .rival = true, .interface = "outside"};
  for (const Entry& entry : table.entries()) {
    if (entry.key == "command") contestant.command = entry.words();
    if (entry.key == "tolerance") contestant.tolerance = entry.number(0, 1);
    if (entry.key == "parallel") contestant.parallel = entry.flag();
    if (entry.key == "rival") contestant.rival = entry.flag();
    if (entry.key == "interface") contestant.interface = entry.text();
    if (entry.key == "summary") contestant.summary = entry.text();
    if (!std::ranges::contains(known, entry.key)) {
      throw entry.error(unknown_name("key", entry.key, known).what());
    }
  }
  if (contestant.command.empty()) throw table.error(table.key + " needs a command");
  return contestant;
}

void add_contestants(const toml::table& file, std::vector<Entrant>& contestants) {
  if (!file.contains("contestants")) return;
  for (const Entry& table : Entry{"contestants", *file.get("contestants")}.entries()) {
    if (std::ranges::contains(contestants, table.key, &Entrant::name)) {
      throw table.error(table.key + " is a shipped contestant; give yours another name");
    }
    contestants.push_back(read_contestant(table));
  }
}

}  // namespace

Spec read_spec(const fs::path& file) {
  Spec spec;
  spec.text = maps::read_bytes(file);
  spec.folder = fs::canonical(file).parent_path();
  const toml::table top = parse_toml(spec.text, file);

  Matrix defaults;
  Pace pace;
  for (const Entry& entry : Entry{"", top}.entries()) {
    if (entry.key == "title") {
      spec.title = entry.text();
    } else if (entry.key == "description") {
      spec.description = entry.text();
    } else if (entry.key == "order_seed") {
      spec.order_seed = entry.count(0);
    } else if (entry.key == "memory_gb") {
      spec.memory_gb = entry.number(0.001);
    } else if (entry.key == "pictures") {
      spec.pictures = entry.flag();
    } else if (entry.key != "matrix" && entry.key != "contestants") {
      apply(entry, defaults, pace);
    }
  }
  if (!top.contains("matrix")) spec.matrices.emplace_back(defaults, pace);
  if (top.contains("matrix")) {
    for (const Entry& table : Entry{"matrix", *top.get("matrix")}.items()) {
      auto& [matrix, own_pace] = spec.matrices.emplace_back(defaults, pace);
      for (const Entry& entry : table.entries()) apply(entry, matrix, own_pace);
    }
  }

  const fs::path shipped = expand_variables("${WAYFIELD_SCRIPTS}/contestants/contestants.toml");
  if (exists(shipped)) {
    add_contestants(parse_toml(maps::read_bytes(shipped), shipped), spec.contestants);
  }
  const std::size_t shipped_count = spec.contestants.size();
  add_contestants(top, spec.contestants);
  for (const Entrant& own : std::span(spec.contestants).subspan(shipped_count)) {
    spec.own_contestants.push_back(own.name);
  }
  return spec;
}

}  // namespace wayfield::sweep
