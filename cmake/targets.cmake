# Fused multiply-add rounds differently from one processor to the next, and answers must not.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow)

# Adds every C++ file under the given folders, so that a new file needs no edit to the build.
function(wayfield_add_sources target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
endfunction()
