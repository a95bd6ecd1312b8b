#include "sweep/records/json.hpp"

#include <nlohmann/json.hpp>

namespace wayfield::sweep {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Parameter, name, fallback, summary, tunes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Entrant, name, summary, parallel, rival)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProblemInfo, name, item, parameters, metrics, entrants)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Build, version, commit, compiler, flags, build_type, libraries,
                                   binary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Catalogue, problems, missing_libraries, build, instruction_set)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, cpu, instruction_set, usable_cores, memory_bytes,
                                   system, host)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Environment, format, title, description, spec_folder, shard,
                                   parameters, tuning, metrics, build, machine, inputs, shards)

namespace {

using nlohmann::json;

std::string dump(const json& value, int indent = -1) {
  return value.dump(indent, ' ', false, json::error_handler_t::replace);
}

template <class Read>
auto parse(std::string_view text, Read read) try {
  return read(json::parse(text));
} catch (const json::exception& error) {
  throw InputError(error.what());
}

}  // namespace

std::string json_text(const std::string& text) { return dump(text); }
std::string json_text(const Record& record) { return dump(record.fields()); }
std::string json_text(const Catalogue& catalogue) { return dump(catalogue); }
std::string json_text(const Environment& environment) { return dump(environment, 2) + "\n"; }

Record parse_record(std::string_view text) {
  return parse(text, [](const json& object) {
    Record record;
    for (const auto& [name, value] : object.items()) {
      if (value.is_null()) continue;
      record.set(name, value.is_string() ? value.get<std::string>() : dump(value));
    }
    return record;
  });
}

Catalogue parse_catalogue(std::string_view text) {
  return parse(text, [](const json& object) { return object.get<Catalogue>(); });
}

Environment parse_environment(std::string_view text) {
  return parse(text, [](const json& object) {
    if (object.at("format") != result_format) {
      throw InputError("these results are of format " + dump(object.at("format")) +
                       ", and this program reads format " + std::to_string(result_format));
    }
    return object.get<Environment>();
  });
}

}  // namespace wayfield::sweep
