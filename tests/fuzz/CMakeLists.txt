add_executable(fuzz-readers readers.cpp)
target_compile_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz-readers PRIVATE wayfield-map-files)

# A short seeded run for each folder of seeds. New inputs go to the build tree, and never persist.
file(GLOB formats RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds CONFIGURE_DEPENDS seeds/*)
foreach(format IN LISTS formats)
  add_test(
    NAME fuzz-${format}
    COMMAND sh -c "rm -rf $0 && mkdir $0 && WAYFIELD_FUZZ_FORMAT=$0 exec \"$@\"" ${format}
            $<TARGET_FILE:fuzz-readers> -seed=1 -runs=5000 -max_len=512 -verbosity=0 ${format}
            ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${format})
endforeach()
