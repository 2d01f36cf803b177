# The command line links no Widgets.
battlesheet_library(cli QT Core LINKS battlesheet::session)
target_compile_definitions(battlesheet_cli PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")
target_link_libraries(battlesheet_cli PRIVATE Qt6::Gui)

add_executable(battlesheet-cli CliMain.cpp)
target_link_libraries(battlesheet-cli PRIVATE battlesheet::cli)
battlesheet_warnings(battlesheet-cli)
