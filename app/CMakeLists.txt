battlesheet_library(render QT Gui LINKS battlesheet::session PRIVATE_LINKS Qt6::Svg)

# The command line links no Widgets.
battlesheet_library(cli QT Gui LINKS battlesheet::render)
target_compile_definitions(battlesheet_cli PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")

add_executable(battlesheet-cli CliMain.cpp)
target_link_libraries(battlesheet-cli PRIVATE battlesheet::cli)
battlesheet_warnings(battlesheet-cli)
