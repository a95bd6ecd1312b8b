#pragma once

#include <stop_token>

namespace wayfield::cli {

/// From the first call on, Ctrl-C, SIGTERM and SIGHUP request a stop on this token. If the process
/// has not ended a moment later, its unfinished output files are removed and it exits with status
/// 130.
std::stop_token interrupt_token();

}  // namespace wayfield::cli
