// Bounded multi-source shortest paths (Duan, Mao, Mao, Shu and Yin, 2025): O(n log^(2/3) n), the
// first bound below that of sorting. It divides the frontier by distance, level by level. At each
// level a few rounds of Bellman-Ford finish the short routes, so that only the roots of long ones,
// the pivots, have to be ordered. The names k and t, and the three procedures, are the paper's.
//
// The paper relaxes a completed cell again at every level, to find the keys that belong there. Here
// a key goes straight to the queue of its level, and what a call leaves unfinished to that of its
// caller.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "paths/field/variants.hpp"
#include "paths/graph/grid_graph.hpp"
#include "paths/search/block_queue.hpp"
#include "paths/search/ordered_labels.hpp"

namespace wayfield {
namespace {

using Key = OrderedLabels::Key;
using Label = OrderedLabels::Label;

using State = OrderedLabels::State;

template <class Graph>
class Bmssp {
 public:
  Bmssp(const FieldProblem& problem, const Graph& graph)
      : problem_(problem),
        graph_(graph),
        labels_(problem.costs.size()),
        max_cost_(std::min(problem.options.max_cost, std::numeric_limits<double>::max())),
        tally_(problem.progress) {
    const double log_n =
        std::log2(std::max(2.0, static_cast<double>(problem.costs.size().cells())));
    k_ = static_cast<std::size_t>(std::cbrt(log_n));
    t_ = static_cast<int>(std::cbrt(log_n * log_n));
    levels_.resize(static_cast<std::size_t>(log_n / t_) + 2);
  }

  WorkCounters solve() {
    std::vector<Key> sources;
    for (const auto [start, cell] : problem_.seed_cells()) {
      // Adding 0 clears the sign of -0, whose bits would order last.
      labels_[cell].distance = std::min(labels_[cell].distance, start + 0.0);
    }
    for (const Reached seed : problem_.seed_cells()) sources.push_back(labels_.key_of(seed.cell));
    search(std::ssize(levels_) - 1, OrderedLabels::above_all, sources);
    labels_.copy_distances(problem_.distances);
    return {.relaxations = relaxed_cells_ * Graph::degree};
  }

 private:
  struct Branch {
    Key key;
    Key root;
  };

  /// What one call of `search` works on.
  struct Level {
    /// The call deals with the keys below it.
    Key bound = 0;
    BlockQueue<Key> queue;
    std::vector<Key> pulled;
    /// The sources, and then all that the rounds of Bellman-Ford reached.
    std::vector<Branch> reached;
  };

  Label& label_of(Key key) { return labels_[labels_.cell_of(key)]; }

  /// Whether the key is still its cell's, and that cell is not complete.
  bool is_current(Key key) {
    const Label& label = label_of(key);
    return OrderedLabels::matches(key, label) && label.state != State::complete;
  }

  /// At the lowest level from `level` up that deals with the key.
  void enqueue(int level, Key key, Label& label) {
    if (label.state != State::loose) return;
    label.state = State::queued;
    while (key >= levels_[level].bound) ++level;
    levels_[level].queue.insert(key);
  }

  /// Calls `within(key)` for the neighbours below the level's bound, and queues the others.
  void relax(int level, Key from, auto within) {
    ++relaxed_cells_;
    labels_.relax(graph_, labels_.cell_of(from), max_cost_, [&](Key key, Label& label) {
      key < levels_[level].bound ? within(key) : enqueue(level + 1, key, label);
    });
  }

  void mark_complete(Key key) {
    label_of(key).state = State::complete;
    ++completed_;
    tally_.add(1);
  }

  /// Relaxes k rounds from the sources, and queues those from which a route goes on past that.
  [[gnu::flatten]] void find_pivots(int level, const std::vector<Key>& sources) {
    std::vector<Branch>& reached = levels_[level].reached;
    reached.clear();
    for (const Key source : sources) reached.push_back({source, source});
    std::size_t next = 0;
    for (std::size_t round = 0; round < k_; ++round) {
      for (const std::size_t end = reached.size(); next < end; ++next) {
        const Key root = reached[next].root;
        relax(level, reached[next].key, [&](Key key) { reached.push_back({key, root}); });
      }
      // Where so much was reached, all sources are pivots.
      if (reached.size() > k_ * sources.size()) {
        next = 0;
        break;
      }
    }
    for (; next < reached.size(); ++next) {
      const Cell root = labels_.cell_of(reached[next].root);
      enqueue(level, labels_.key_of(root), labels_[root]);
    }
  }

  /// Dijkstra's algorithm from one source, for k cells at most.
  [[gnu::flatten]] Key base_case(Key source) {
    nearby_.assign(1, source);
    for (std::size_t count = 0; !nearby_.empty();) {
      const auto least = std::ranges::min_element(nearby_);
      const Key nearest = std::exchange(*least, nearby_.back());
      nearby_.pop_back();
      if (!is_current(nearest)) continue;
      if (count++ == k_) {
        nearby_.push_back(nearest);
        for (const Key key : nearby_) {
          if (is_current(key)) enqueue(1, key, label_of(key));
        }
        return nearest;
      }
      mark_complete(nearest);
      relax(0, nearest, [&](Key key) { nearby_.push_back(key); });
    }
    return levels_[0].bound;
  }

  /// Completes the cells below `bound` whose routes pass through the sources. If that is too many
  /// for the level, it stops at a lower bound, which it returns.
  Key search(int level, Key bound, const std::vector<Key>& sources) {
    auto& [own_bound, queue, pulled, reached] = levels_[level];
    own_bound = bound;
    if (level == 0) return base_case(sources.front());
    queue.reset(std::size_t{1} << (level - 1) * t_, bound);
    find_pivots(level, sources);

    const std::size_t most_completed = completed_ + (k_ << level * t_);
    Key done = bound;
    while (!queue.empty() && completed_ < most_completed) {
      done = queue.pull(pulled);
      std::erase_if(pulled, [&](Key key) { return !is_current(key); });
      for (const Key key : pulled) label_of(key).state = State::loose;
      if (!pulled.empty()) done = search(level - 1, done, pulled);
    }
    if (queue.empty()) done = bound;
    // The top level may complete every cell, so it has nothing to pass on.
    queue.drain([&](Key key) { levels_[level + 1].queue.insert(key); });
    for (const Branch& branch : reached) {
      if (!is_current(branch.key)) continue;
      branch.key < done ? mark_complete(branch.key)
                        : enqueue(level + 1, branch.key, label_of(branch.key));
    }
    return done;
  }

  const FieldProblem& problem_;
  Graph graph_;
  OrderedLabels labels_;
  double max_cost_;
  ProgressTally tally_;
  std::size_t k_ = 1;
  int t_ = 1;
  std::vector<Level> levels_;
  std::vector<Key> nearby_;
  std::size_t completed_ = 0;
  std::uint64_t relaxed_cells_ = 0;
};

}  // namespace

WorkCounters bmssp_field(const FieldProblem& problem) {
  return with_graph(problem.costs, problem.options.rule,
                    [&](const auto& graph) { return Bmssp(problem, graph).solve(); });
}

}  // namespace wayfield
