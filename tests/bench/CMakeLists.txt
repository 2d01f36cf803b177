file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(battlesheet-bench ${sources})
target_link_libraries(battlesheet-bench PRIVATE app_test_helpers)
battlesheet_compile_by_folder(battlesheet-bench)
set_target_properties(battlesheet-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Starting up is timed on programs of their own, each linking only what it needs.
add_executable(bare-window start/BareWindow.cpp)
target_link_libraries(bare-window PRIVATE Qt6::Widgets)
add_executable(battle-window start/BattleWindow.cpp)
target_link_libraries(battle-window PRIVATE app::forms)
set_target_properties(bare-window battle-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(battlesheet-bench bare-window battle-window)
