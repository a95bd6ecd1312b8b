#include "sweep/analyse/summary.hpp"

#include <gtest/gtest.h>

#include "sweep/analyse/compare.hpp"

namespace wayfield::sweep {
namespace {

Record sample(const std::string& algorithm, int threads, double seconds, const Record& more = {}) {
  Record row{{"algorithm", algorithm}, {"input", "a"},        {"status", "ok"},
             {"role", "variant"},      {"interface", "c++"},  {"cells", "100"},
             {"items", "100"},         {"peak_bytes", "900"}, {"checksum", "c0ffee"}};
  row.set("threads", threads);
  row.set("seconds", seconds);
  row.set("case", algorithm + row.text("threads"));
  row.update(more);
  return row;
}

Results results_of(const std::vector<Record>& samples) { return {{}, summarize(samples, {})}; }

TEST(Summary, SpeedUpsAreOverTheBestSerialVariantAndTheBestRival) {
  const std::vector<Record> rows = summarize(
      {sample("delta", 1, 6), sample("delta", 2, 2), sample("dial", 1, 3),
       sample("slow", 1, 40, {{"role", "rival"}}), sample("fast", 1, 2.5, {{"role", "rival"}}),
       sample("tool", 1, 2.2, {{"role", "rival"}, {"interface", "cli"}})},
      {});
  const Record expected{
      {"algorithm", "delta"},       {"rank", "1"},           {"speedup_vs_self", "3"},
      {"speedup_vs_serial", "1.5"}, {"best_serial", "dial"}, {"speedup_vs_rival", "1.25"},
      {"best_rival", "fast"},       {"bytes_per_cell", "9"}, {"ns_per_item", "20000000"}};
  for (const auto& [column, value] : expected.fields()) EXPECT_EQ(rows[0].text(column), value);
}

TEST(Summary, OneWrongSampleTakesAwayAllOfACasesTimes) {
  const std::vector<Record> rows = summarize(
      {sample("dial", 1, 1), sample("heap", 1, 5), sample("dial", 1, 1, {{"status", "wrong"}})},
      {});
  EXPECT_EQ(rows[0].text("best_serial"), "heap");
  EXPECT_EQ(rows[1].text("status"), "wrong");
  EXPECT_FALSE(rows[1].has("median_seconds"));
}

TEST(CompareAnswers, HoldsAcrossThreadCounts) {
  const Results before = results_of({sample("delta", 2, 1)});
  EXPECT_TRUE(compare_answers(before, results_of({sample("delta", 16, 1)}), true).agrees);
  for (const Record& change : {Record{{"checksum", "bad"}}, Record{{"input_checksum", "bad"}},
                               Record{{"status", "crashed"}}}) {
    const Results after = results_of({sample("delta", 1, 1), sample("delta", 16, 1, change)});
    EXPECT_FALSE(compare_answers(before, after, true).agrees);
  }
}

TEST(CompareAnswers, ARerunThatCheckedNothingDoesNotPass) {
  const Results before = results_of({sample("heap", 1, 1)});
  EXPECT_FALSE(compare_answers(before, results_of({sample("dial", 1, 1)}), true).agrees);
  EXPECT_FALSE(
      compare_answers(before, results_of({sample("heap", 1, 1, {{"status", "timeout"}})}), true)
          .agrees);
}

}  // namespace
}  // namespace wayfield::sweep
