#include "sweep/analyse/compare.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <utility>

#include "sweep/analyse/labels.hpp"
#include "sweep/analyse/statistics.hpp"
#include "sweep/analyse/summary.hpp"

namespace wayfield::sweep {
namespace {

struct Pair {
  const Record* before;
  const Record* after;
};

/// The cases that both have, input by input, in the order of `before`.
std::vector<std::vector<Pair>> shared_races(const Results& before, const Results& after) {
  std::map<std::string, const Record*> later;
  for (const Record& row : after.summary) later[row.text("case")] = &row;
  std::vector<std::vector<Pair>> races;
  for (const Record& row : before.summary) {
    if (!later.contains(row.text("case"))) continue;
    if (races.empty() || races.back().front().before->text("input") != row.text("input")) {
      races.emplace_back();
    }
    races.back().push_back({&row, later[row.text("case")]});
  }
  return races;
}

double seconds_of(const Record* row) { return row->number("median_seconds"); }

Estimate estimate_of(const Record* row) {
  return {seconds_of(row), row->number("low_seconds"), row->number("high_seconds"),
          row->number("confidence"), row->integer("samples")};
}

/// What is amiss between an answer and its rerun; empty if nothing is.
std::string find_disagreement(const Record& before, const Record& after) {
  if (has_failed(after) || after.text("status") == "declined")
    return after.text("status") + ": " + after.text("note");
  for (const char* column : {"input_checksum", "checksum"}) {
    if (is_ok(after) && after.text(column) != before.text(column)) {
      return std::format("{} changed from {} to {}", column, before.text(column),
                         after.text(column));
    }
  }
  return "";
}

}  // namespace

Comparison compare_times(const Results& before, const Results& after,
                         std::optional<double> most_slowdown) {
  const auto races = shared_races(before, after);
  if (races.empty()) throw InputError("the two sweeps have no case in common");
  Comparison all = compare_answers(before, after, false);
  std::string text;
  bool can_judge = false;
  for (const std::vector<Pair>& race : races) {
    const std::string input = input_label(*race.front().before, before.environment);
    text += input + "\n";
    for (const auto [a, b] : race) {
      CaseChange& next =
          all.cases.emplace_back(input, entrant_label(*a, before.environment), b->text("status"));
      text += std::format("  {:<34}", next.entrant);
      if (!is_ok(*a) || !is_ok(*b)) {
        next.too_slow = most_slowdown && is_ok(*a) && next.verdict == "timeout";
        text += std::format(" {:>9} -> {}\n", a->text("status"), next.verdict);
        continue;
      }
      constexpr std::array verdicts{"faster", "slower", "inconclusive"};
      next.verdict = verdicts.at(std::to_underlying(change(estimate_of(a), estimate_of(b))));
      next.ratio = seconds_of(b) / seconds_of(a);
      next.too_slow =
          most_slowdown && change(estimate_of(a), estimate_of(b), *most_slowdown) == Change::slower;
      can_judge = can_judge || enough_samples(estimate_of(a), estimate_of(b));
      text += std::format(" {:>9} -> {:<9} {:>6.2f}x  {}\n", duration_label(seconds_of(a)),
                          duration_label(seconds_of(b)), 1 / *next.ratio, next.verdict);
    }
  }
  const auto count = [&](const char* verdict) {
    return std::ranges::count(all.cases, verdict, &CaseChange::verdict);
  };
  text += std::format("\n{} faster, {} slower, {} inconclusive; {} cases are in only one sweep.\n",
                      count("faster"), count("slower"), count("inconclusive"),
                      before.summary.size() + after.summary.size() - 2 * all.cases.size());
  if (before.environment.machine != after.environment.machine) {
    text += "The sweeps ran on different machines.\n";
  }
  for (const CaseChange& each : all.cases) {
    if (!each.too_slow) continue;
    text += std::format("TOO SLOW {}: {}\n", each.input, each.entrant);
    all.agrees = false;
  }
  if (most_slowdown && all.agrees && !can_judge) {
    throw InputError(
        "no case has enough samples to be found slower; take four or more on each side");
  }
  all.text.insert(0, text);
  return all;
}

Comparison compare_answers(const Results& before, const Results& after, bool same_spec) {
  const auto key = [](const Record& row) { return row.text("input") + row.text("algorithm"); };
  std::map<std::string, std::vector<Record>> reruns;
  for (const Record& row : after.summary) reruns[key(row)].push_back(row);

  std::string text;
  int same = 0;
  std::vector<std::string> mismatches;
  int unchecked = 0;
  for (const Record& row : before.summary) {
    const std::vector<Record>& again = reruns[key(row)];
    if (!is_ok(row) || (again.empty() && !same_spec)) continue;
    const std::string label =
        input_label(row, before.environment) + ": " + entrant_label(row, before.environment);
    std::string fault = again.empty() ? "the spec does not have this case" : "";
    for (const Record& rerun : again) {
      if (fault.empty()) fault = find_disagreement(row, rerun);
    }
    if (!fault.empty()) {
      mismatches.push_back(std::format("{}: {}", label, fault));
      text += std::format("MISMATCH {}\n", mismatches.back());
    } else if (std::ranges::none_of(again, is_ok)) {
      ++unchecked;
      text += std::format("not checked {}: {}: {}\n", label, again.front().text("status"),
                          again.front().text("note"));
    } else if (row.has("checksum")) {
      ++same;
    }
  }
  text +=
      std::format("{} checksums are identical; {} cases do not match.\n", same, mismatches.size());
  return {text, mismatches.empty() && (!same_spec || std::ranges::any_of(after.summary, is_ok)),
          unchecked, mismatches};
}

std::string compare_rankings(const Results& before, const Results& after) {
  const auto name = [&](const Record* row) { return entrant_label(*row, before.environment); };
  std::string text;
  for (std::vector<Pair> race : shared_races(before, after)) {
    std::erase_if(race, [](Pair pair) { return !is_ok(*pair.before) || !is_ok(*pair.after); });
    if (race.size() < 2) continue;
    const Pair winner = race.front();
    const auto ratio_before = [&](Pair pair) {
      return seconds_of(pair.before) / seconds_of(winner.before);
    };
    const auto ratio_after = [&](Pair pair) {
      return seconds_of(pair.after) / seconds_of(winner.after);
    };
    const Pair mover = *std::max_element(race.begin() + 1, race.end(), [&](Pair a, Pair b) {
      return std::abs(std::log(ratio_after(a) / ratio_before(a))) <
             std::abs(std::log(ratio_after(b) / ratio_before(b)));
    });

    std::vector<Pair> now = race;
    std::ranges::stable_sort(now, {}, ratio_after);
    std::size_t moved = 0;
    for (std::size_t i = 0; i < race.size(); ++i) moved += race[i].before != now[i].before;
    text += std::format("{}\n  winner: {}{}; {} of {} places changed\n",
                        input_label(*winner.before, before.environment), name(winner.before),
                        now.front().before == winner.before ? "" : " -> " + name(now.front().after),
                        moved, race.size());
    text +=
        std::format("  ratio that moved most: {} over {}: {:.2f}x -> {:.2f}x\n", name(mover.before),
                    name(winner.before), ratio_before(mover), ratio_after(mover));
  }
  return text;
}

}  // namespace wayfield::sweep
