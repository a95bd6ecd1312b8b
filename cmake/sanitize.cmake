# Shortens the sanitizer builds, which compile everything again.

# One copy of the vector kernels: instrumented, all the copies take many minutes. The asan preset
# picks this machine's, and tsan the baseline, since it sees no access wider than 16 bytes.
add_compile_definitions(HWY_COMPILE_ONLY_STATIC)

function(wayfield_precompile target)
  if(TARGET ${target})
    target_precompile_headers(${target} PRIVATE <Eigen/Core> <algorithm> <functional> <stop_token>
                              <variant> ${ARGN})
  endif()
endfunction()

# For code that holds no hot loop: instrumenting it costs far less than optimising it.
function(wayfield_leave_unoptimised target)
  if(TARGET ${target})
    target_compile_options(${target} PRIVATE -O0)
    wayfield_precompile(${target} <filesystem> ${ARGN})
  endif()
endfunction()

function(wayfield_shorten_sanitizer_build)
  wayfield_precompile(wayfield)
  wayfield_precompile(wayfield-maps <filesystem> <format>)
  wayfield_precompile(wayfield-map-files <filesystem> <format>)
  wayfield_leave_unoptimised(wayfield-sweep <format> <nlohmann/json.hpp>)
  wayfield_leave_unoptimised(wayfield-bench <format> <nlohmann/json.hpp>)
  wayfield_leave_unoptimised(wayfield-cli <format> <CLI/CLI.hpp>)
  foreach(folder paths lines sight maps sweep races)
    wayfield_leave_unoptimised(test-${folder} <gmock/gmock.h>)
  endforeach()
endfunction()
