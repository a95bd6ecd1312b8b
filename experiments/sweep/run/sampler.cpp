#include "sweep/run/sampler.hpp"

#include <cmath>

#include "sweep/host/installation.hpp"
#include "sweep/records/json.hpp"
#include "wayfield/format.hpp"

namespace wayfield::sweep {
namespace {

/// A first call that takes this long is kept as a sample: a warm-up would not show in it.
constexpr double needs_no_warm_up_seconds = 1;

/// Turns a reply's `declined`, `skipped` or `wrong` into a status, which then has no times.
Record with_status(Record reply) {
  for (const char* status : {"wrong", "declined", "skipped"}) {
    if (!reply.has(status)) continue;
    reply.update({{"status", status}, {"note", reply.text(status)}});
    for (const char* measured : {"seconds", "cpu_seconds", "calls", "peak_bytes"}) {
      reply.set(measured, "");
    }
    return reply;
  }
  reply.set("status", "ok");
  return reply;
}

/// Of a contestant's reply, only what the protocol lets it say.
Record read_contestant_reply(const std::string& line) try {
  const Record reply = parse_record(line);
  Record known = reply.only({"declined", "skipped", "version", "exact"});
  if (known.has("declined") || known.has("skipped")) return known;
  if (reply.number("seconds") <= 0) throw InputError("seconds must be above 0");
  known.set("calls", 1);
  for (const char* name : {"seconds", "calls", "cpu_seconds", "peak_bytes"}) {
    if (!reply.has(name)) continue;
    if (!std::isfinite(reply.number(name)) || reply.number(name) < 0) {
      throw InputError(std::string(name) + " must be finite and at least 0");
    }
    known.set(name, reply.number(name));
  }
  return known;
} catch (const InputError& error) {
  throw Failure("crashed", std::string("a bad reply: ") + error.what());
}

std::string note_on(const Entrant& entrant, const Record& reply) {
  std::string note = entrant.rival || !entrant.command.empty() ? entrant.summary : "";
  const auto add = [&](const std::string& part) { note += (note.empty() ? "" : "; ") + part; };
  if (reply.has("version")) add(reply.text("version"));
  if (reply.text("exact") == "false") {
    add("follows other rules, and is not checked");
  } else if (entrant.tolerance > 0) {
    add(std::format("tolerance {}", Decimal{entrant.tolerance}));
  }
  return note;
}

}  // namespace

Sampler::Sampler(const Spec& spec, std::filesystem::path scratch, Limits limits)
    : folder_(spec.folder), scratch_(std::move(scratch)), limits_(std::move(limits)) {
  remove_all(scratch_);
  create_directories(scratch_);
}

Sampler::~Sampler() {
  children_.clear();
  referee_.reset();
  std::error_code ignored;
  remove_all(scratch_, ignored);
}

std::vector<std::string> Sampler::bench_command(const char* mode, Record settings) const {
  settings.update({{"scratch", scratch_}, {"certified", certified_}});
  return {bench_program(), mode, json_text(settings)};
}

Child& Sampler::child_of(const PlannedCase& next, const std::vector<std::string>& command) {
  return children_.try_emplace(next.settings.text("case"), command, folder_).first->second;
}

Record Sampler::ask_bench(const PlannedCase& next) {
  Child& child = child_of(next, bench_command("--serve", next.settings));
  return parse_record(child.ask(to_string(Decimal{next.pace.sample_seconds}), limits_));
}

Record Sampler::ask_referee(const PlannedCase& next, const Record& request) try {
  if (!referee_) referee_.emplace(bench_command("--referee", next.settings), folder_);
  // Its work is not the contestant's, and so does not count against a short time limit.
  Limits limits = limits_;
  limits.seconds += Pace{}.timeout_seconds;
  return parse_record(referee_->ask(json_text(request), limits));
} catch (const Failure&) {
  referee_.reset();
  throw;
}

Record Sampler::ask_contestant(const PlannedCase& next) {
  Record reply = ask_referee(next, next.settings.only({"threads"}));
  if (reply.has("declined")) return reply;

  std::vector<std::string> command = next.entrant.command;
  for (std::string& word : command) word = expand_variables(word);
  command.push_back(reply.text("job"));
  Child& child = child_of(next, command);
  reply.update(
      read_contestant_reply(child.ask(to_string(Decimal{next.pace.sample_seconds}), limits_)));
  check_memory(child.peak_bytes(), limits_);
  if (!reply.has("peak_bytes")) reply.set("peak_bytes", child.peak_bytes());
  if (reply.has("seconds") && reply.text("exact") != "false") {
    reply.update(ask_referee(next, {{"tolerance", to_string(Decimal{next.entrant.tolerance})}}));
  }
  return reply;
}

Record Sampler::sample(const PlannedCase& next) try {
  if (!next.entrant.built) return with_status({{"skipped", "its library was not in the build"}});
  limits_.seconds = next.pace.timeout_seconds;
  const auto ask = [&] {
    return with_status(next.entrant.command.empty() ? ask_bench(next) : ask_contestant(next));
  };
  const bool cold = !children_.contains(next.settings.text("case"));
  Record row = ask();
  if (cold && row.has("seconds") && row.number("seconds") < needs_no_warm_up_seconds) row = ask();
  if (row.text("status") != "ok") return row;

  check_memory(row.number("peak_bytes"), limits_);
  row.set("note", note_on(next.entrant, row));
  if (row.has("checksum")) certified_ = row.text("checksum");

  // Waiting processes may fill half of the limit; past that, a case prepares again each time.
  double waiting_bytes = 0;
  for (const auto& [name, child] : children_) waiting_bytes += child.resident_bytes();
  if (waiting_bytes > limits_.bytes / 2) release(next);
  return row;
} catch (const Failure& failure) {
  return {{"status", failure.status}, {"note", failure.what()}};
}

void Sampler::release(const PlannedCase& finished) {
  children_.erase(finished.settings.text("case"));
}

}  // namespace wayfield::sweep
