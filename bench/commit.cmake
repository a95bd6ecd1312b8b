# Writes commit.cpp in the working folder, and leaves it untouched while the commit is the same.
cmake_minimum_required(VERSION 4.4)
execute_process(
  COMMAND git -C ${SOURCE} describe --always --dirty --abbrev=12
  OUTPUT_VARIABLE commit
  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(CONFIGURE OUTPUT commit.cpp CONTENT "const char* wayfield_commit() { return \"@commit@\"; }\n")
