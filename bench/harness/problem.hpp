#pragma once

// What a file under cases/ or rivals/ implements. It defines a `Registered<Problem>` or a
// `Registered<Rival>` at namespace scope; wayfield-bench and every sweep then know of it.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sweep/records/catalogue.hpp"
#include "sweep/records/record.hpp"
#include "wayfield/cell.hpp"
#include "wayfield/variant.hpp"

namespace wayfield::bench {

class Exchange;
using sweep::Parameter;

/// A case: its problem's parameters, with fallbacks filled in, and `algorithm` and `threads`.
using Settings = sweep::Record;

struct Verdict {
  /// Of the answer. It must be the same on every machine; leave it empty where it cannot be.
  std::string checksum;
  /// Why the answer is wrong, if it is.
  std::optional<std::string> fault{};
};

using Metrics = std::map<std::string, double>;

/// One entrant, ready to be timed on one job. Making it is not timed.
struct Trial {
  /// The timed call, made many times. It may throw Declined.
  std::function<void()> call;
  /// Judges what the last call left. Runs after every sample.
  std::function<Verdict()> check;
  /// Optional. Runs once, untimed, after the first check: work counters, errors and the like.
  std::function<Metrics()> measure{};
};

/// Judges an outside contestant's answer, allowing it a relative error of `tolerance`.
using Judge = std::function<Verdict(double tolerance)>;

struct Input {
  /// Of the map or canvas.
  Size size;
  /// How many of the problem's items one call handles.
  std::int64_t items = 0;
  std::string checksum;
  /// The values in force of parameters that were left to the map, such as `moves`.
  Settings resolved{};
};

/// One input of a problem. It outlives its trials, of which one runs at a time.
class Job {
 public:
  virtual ~Job() = default;

  [[nodiscard]] virtual Input input() const = 0;

  /// The trial of the library's variant `algorithm`, with its `threads` and tuning parameters.
  [[nodiscard]] virtual Trial trial(const Settings& settings) = 0;

  /// Hands the input to outside contestants. The exchange outlives the judge.
  [[nodiscard]] virtual Judge publish(Exchange& /*exchange*/) {
    throw Declined("this problem takes no outside contestants");
  }
};

struct Problem {
  std::string name;
  /// What time is divided by, in the singular: "cell", "query".
  std::string item;
  /// A problem on a map starts from `map_parameters()`.
  std::vector<Parameter> parameters;
  /// The names that `Trial::measure` may give; each is a column of the results.
  std::vector<std::string> metrics;
  std::span<const Variant> (*variants)();
  /// May read only the parameters that are part of the input.
  std::unique_ptr<Job> (*make_job)(const Settings& settings);
};

template <class SomeJob>
std::unique_ptr<Job> make_job(const Settings& settings) {
  return std::make_unique<SomeJob>(settings);
}

/// Someone else's library, on one problem.
struct Rival {
  std::string problem;
  std::string name;
  /// With its version, and how its rules differ if they do.
  std::string summary;
  /// `job` is of the class that the problem makes. May throw Declined.
  Trial (*trial)(Job& job, const Settings& settings);
};

template <class Row>
struct Registered {
  explicit Registered(Row row) { all().push_back(std::move(row)); }

  static std::vector<Row>& all() {
    static std::vector<Row> rows;
    return rows;
  }
};

}  // namespace wayfield::bench
