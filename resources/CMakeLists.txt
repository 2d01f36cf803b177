# Linking this target builds the rule sets and samples into a program, under ":/".
file(GLOB data CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rules/*.json samples/*)

file(CONFIGURE OUTPUT anchor.cpp CONTENT "// A library needs a source file.\n")
add_library(battlesheet_resources STATIC "${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp")
target_link_libraries(battlesheet_resources PRIVATE Qt6::Core)
qt_add_resources(battlesheet_resources data PREFIX / FILES ${data})
