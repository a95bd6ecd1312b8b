#include "sweep/plan/entrants.hpp"

#include <algorithm>
#include <set>

#include "sweep/host/machine.hpp"

namespace wayfield::sweep {

std::vector<Entrant> chosen_entrants(const Matrix& matrix, const ProblemInfo& problem,
                                     const Catalogue& catalogue,
                                     const std::vector<Entrant>& outside) {
  std::vector<Entrant> known = problem.entrants;
  known.insert(known.end(), outside.begin(), outside.end());
  const auto find = [&](const std::string& name) {
    const auto namesakes = std::ranges::count(known, name, &Entrant::name);
    if (namesakes > 1) throw InputError("the contestant '" + name + "' has a built-in's name");
    for (const std::string& library : catalogue.missing_libraries) {
      if (namesakes == 0 && name.find(library) != std::string::npos) {
        return Entrant{.name = name, .rival = true, .built = false};
      }
    }
    return find_named(known, "algorithm", name);
  };

  std::vector<std::string> names = chosen(matrix.choices, "algorithm");
  if (names.empty()) names = {"all"};
  std::vector<Entrant> entrants;
  for (const std::string& name : names) {
    if (name == "all") {
      entrants.insert(entrants.end(), problem.entrants.begin(), problem.entrants.end());
    } else {
      entrants.push_back(find(name));
    }
  }
  for (const std::string& name : chosen(matrix.choices, "except")) {
    const Entrant left_out = find(name);
    std::erase_if(entrants, [&](const Entrant& entrant) { return entrant.name == left_out.name; });
  }
  if (entrants.empty()) throw InputError("except leaves no algorithm");
  return entrants;
}

std::vector<std::string> thread_counts(const Matrix& matrix) {
  constexpr int most_threads = 1024;
  std::vector<std::string> words = chosen(matrix.choices, "threads");
  if (words.empty()) words = {"1", "max"};
  std::set<int> counts;
  for (const std::string& word : words) {
    if (word == "max" || word == "scaling") {
      const int cores = usable_cores();
      for (int count = 1; word == "scaling" && count < cores; count *= 2) counts.insert(count);
      counts.insert(cores);
      continue;
    }
    const double count = as_number(word).value_or(0);
    if (count < 1 || count > most_threads || count != static_cast<int>(count)) {
      throw InputError("threads must be 'max', 'scaling' or from 1 to 1024, not '" + word + "'");
    }
    counts.insert(static_cast<int>(count));
  }
  words.clear();
  for (const int count : counts) words.push_back(std::to_string(count));
  return words;
}

}  // namespace wayfield::sweep
