#include "sweep/records/table.hpp"

#include <gtest/gtest.h>

#include "maps/generate/random.hpp"

namespace wayfield::sweep {
namespace {

TEST(Table, KeepsFormulasTextAndNumbersNumbers) {
  const auto field = [](const std::string& text) { return csv_line({"a"}, {{"a", text}}); };
  EXPECT_EQ(field("=1+1"), "'=1+1\n");
  EXPECT_EQ(field("\t@SUM(A1)"), "' @SUM(A1)\n");
  EXPECT_EQ(field("-2+3"), "'-2+3\n");
  EXPECT_EQ(field("-9999"), "-9999\n");
  EXPECT_EQ(field("a,\"b\"\nc"), "\"a,\"\"b\"\" c\"\n");
}

TEST(Table, ReadsBackWhatItWrote) {
  constexpr std::string_view letters = "a1 ,;\"'=+-@";
  maps::Random random(1);
  std::vector<Record> rows(500);
  for (Record& row : rows) {
    for (const char* column : {"a", "b"}) {
      std::string text(random.below(6), ' ');
      for (char& letter : text) letter = letters[random.below(letters.size())];
      row.set(column, text);
    }
  }
  const std::string file = testing::TempDir() + "wayfield-table-" + std::to_string(getpid());
  write_table(file, {"a", "b"}, rows);
  EXPECT_EQ(read_table(file), rows);
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace wayfield::sweep
