add_executable(battlesheet-pictures EXCLUDE_FROM_ALL Pictures.cpp)
target_link_libraries(battlesheet-pictures PRIVATE app_test_helpers)
set_target_properties(battlesheet-pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
