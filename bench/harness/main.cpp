#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "harness/describe.hpp"
#include "harness/modes.hpp"
#include "sweep/json.hpp"

namespace wayfield::bench {
namespace {

int run(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (std::ranges::count(words, "--help") + std::ranges::count(words, "-h") > 0) {
    print_help();
  } else if (words.size() == 1 && words[0] == "--describe") {
    fmt::print("{}\n", sweep::json_text(describe()));
  } else if (words.size() == 2 && words[0] == "--serve") {
    serve(sweep::parse_record(words[1]));
  } else if (words.size() == 2 && words[0] == "--referee") {
    referee(sweep::parse_record(words[1]));
  } else {
    benchmark::Initialize(&argc, argv);
    return race({argv + 1, argv + argc});
  }
  return 0;
}

}  // namespace
}  // namespace wayfield::bench

int main(int argc, char** argv) {
  try {
    return wayfield::bench::run(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "wayfield-bench: {}\n", error.what());
    return 2;
  }
}
