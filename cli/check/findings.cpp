#include "cli/check/findings.hpp"

#include <algorithm>
#include <print>

#include "cli/json_output.hpp"
#include "wayfield/error.hpp"

namespace wayfield::cli {

void Findings::run(const std::string& map, const Check& check, const Control& control) {
  Control alone = control;
  alone.threads = 1;
  std::string agreeing;
  std::string others;
  for (const Variant& variant : check.variants) {
    Row row{map, check.problem, check.subject, std::string(variant.name), "ok", ""};
    try {
      Fault fault = check.run(row.algorithm, alone);
      if (!fault && variant.parallel && control.threads != 1) {
        fault = check.run(row.algorithm, control);
        if (fault) *fault += ", in parallel only";
      }
      if (fault) row.status = "wrong";
      row.note = fault.value_or("");
    } catch (const Declined& reason) {
      row.status = "declined";
      row.note = reason.what();
    }
    if (row.status == "ok") {
      agreeing += " " + row.algorithm;
    } else if (row.note.starts_with(row.algorithm + " declines")) {
      others += std::format("  declined  {}\n", row.note);
    } else {
      others += std::format("  {:<9} {}: {}\n", row.status == "wrong" ? "WRONG" : row.status,
                            row.algorithm, row.note);
    }
    rows_.push_back(std::move(row));
  }
  if (json_) return;
  std::println("{}{}: {}", check.problem, map.empty() ? "" : " on " + map, check.subject);
  std::print("{}{}", agreeing.empty() ? "" : "  ok       " + agreeing + "\n", others);
  std::fflush(stdout);
}

bool Findings::finish(double seconds) const {
  const auto count = [&](const char* status) {
    return std::ranges::count(rows_, status, &Row::status);
  };
  if (json_) {
    Json results = Json::array();
    for (const Row& row : rows_) {
      results.push_back({{"map", row.map},
                         {"problem", row.problem},
                         {"subject", row.subject},
                         {"algorithm", row.algorithm},
                         {"status", row.status},
                         {"note", row.note}});
    }
    print_json({{"solve_seconds", seconds}, {"wrong", count("wrong")}, {"results", results}});
  } else {
    std::println("{} ok, {} declined, {} wrong", count("ok"), count("declined"), count("wrong"));
  }
  return count("wrong") == 0;
}

}  // namespace wayfield::cli
