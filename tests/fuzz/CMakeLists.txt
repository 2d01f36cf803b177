# Every build can compile this, so that it is linted. Only a build with BATTLESHEET_FUZZ links it: see scripts/fuzz.
add_library(fuzzer_entry OBJECT Fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC core_test_helpers)

if(BATTLESHEET_FUZZ)
    add_executable(battlesheet-fuzzer)
    target_link_libraries(battlesheet-fuzzer PRIVATE fuzzer_entry)
    target_link_options(battlesheet-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
