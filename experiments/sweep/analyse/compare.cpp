#include "sweep/analyse/compare.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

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
  if (has_failed(after)) return after.text("status") + ": " + after.text("note");
  for (const char* column : {"input_checksum", "checksum"}) {
    if (is_ok(after) && after.text(column) != before.text(column)) {
      return std::format("{} changed from {} to {}", column, before.text(column),
                         after.text(column));
    }
  }
  return "";
}

}  // namespace

Comparison compare_times(const Results& before, const Results& after) {
  const auto races = shared_races(before, after);
  if (races.empty()) throw InputError("the two sweeps have no case in common");
  constexpr std::array verdicts{"faster", "slower", "inconclusive"};
  std::array<int, verdicts.size()> counts{};
  std::size_t shared = 0;
  std::string text;
  for (const std::vector<Pair>& race : races) {
    shared += race.size();
    text += input_label(*race.front().before, before.environment) + "\n";
    for (const auto [a, b] : race) {
      text += std::format("  {:<34}", entrant_label(*a, before.environment));
      if (!is_ok(*a) || !is_ok(*b)) {
        text += std::format(" {:>9} -> {}\n", a->text("status"), b->text("status"));
        continue;
      }
      const auto verdict = static_cast<std::size_t>(change(estimate_of(a), estimate_of(b)));
      ++counts[verdict];
      text += std::format(" {:>9} -> {:<9} {:>6.2f}x  {}\n", duration_label(seconds_of(a)),
                          duration_label(seconds_of(b)), seconds_of(a) / seconds_of(b),
                          verdicts[verdict]);
    }
  }
  text += std::format("\n{} faster, {} slower, {} inconclusive; {} cases are in only one sweep.\n",
                      counts[0], counts[1], counts[2],
                      before.summary.size() + after.summary.size() - 2 * shared);
  if (before.environment.machine != after.environment.machine) {
    text += "The sweeps ran on different machines.\n";
  }
  const Comparison answers = compare_answers(before, after, false);
  return {text + answers.text, answers.agrees};
}

Comparison compare_answers(const Results& before, const Results& after, bool same_spec) {
  const auto key = [](const Record& row) { return row.text("input") + row.text("algorithm"); };
  std::map<std::string, std::vector<Record>> reruns;
  for (const Record& row : after.summary) reruns[key(row)].push_back(row);

  std::string text;
  int same = 0;
  int mismatches = 0;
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
      ++mismatches;
      text += std::format("MISMATCH {}: {}\n", label, fault);
    } else if (std::ranges::none_of(again, is_ok)) {
      ++unchecked;
      text += std::format("not checked {}: {}: {}\n", label, again.front().text("status"),
                          again.front().text("note"));
    } else if (row.has("checksum")) {
      ++same;
    }
  }
  text += std::format("{} checksums are identical; {} cases do not match.\n", same, mismatches);
  return {text, mismatches == 0 && (!same_spec || std::ranges::any_of(after.summary, is_ok)),
          unchecked};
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
