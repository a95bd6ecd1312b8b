#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "maps/text/find_named.hpp"

namespace wayfield::sweep {

/// A key of a spec, an option of `wayfield-bench`, and a column of the results.
struct Parameter {
  std::string name;
  /// The value where none is given; may be empty.
  std::string fallback;
  std::string summary;
  /// The algorithms that it tunes. If there are none, it is part of the input instead.
  std::vector<std::string> tunes{};
};

/// Anything that can be timed on a problem: a variant, a rival library or an outside command.
struct Entrant {
  std::string name;
  std::string summary{};
  bool parallel = false;
  bool rival = false;
  std::string interface = "c++";
  /// Empty unless it is an outside contestant.
  std::vector<std::string> command{};
  /// The relative error allowed to an outside contestant.
  double tolerance = 0;
  /// False for a rival whose library the build did not find.
  bool built = true;
};

struct ProblemInfo {
  std::string name;
  /// What time is divided by, in the singular: "cell", "query".
  std::string item;
  std::vector<Parameter> parameters;
  /// The names of its extra result columns.
  std::vector<std::string> metrics;
  std::vector<Entrant> entrants;
};

struct Build {
  std::string version;
  std::string commit;
  std::string compiler;
  std::string flags;
  std::string build_type;
  std::map<std::string, std::string> libraries;
  /// The checksum of wayfield-bench.
  std::string binary{};
};

/// What wayfield-bench says of itself.
struct Catalogue {
  std::vector<ProblemInfo> problems;
  /// The rival libraries that it was built without. Their rivals' names contain these.
  std::vector<std::string> missing_libraries;
  Build build;
  std::string instruction_set;
};

using maps::find_named;

}  // namespace wayfield::sweep
