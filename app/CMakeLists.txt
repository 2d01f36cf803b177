battlesheet_library(render QT Gui LINKS battlesheet::session PRIVATE_LINKS Qt6::Svg)
battlesheet_library(models QT Gui LINKS battlesheet::render)
battlesheet_library(widgets QT Widgets LINKS battlesheet::models)
battlesheet_library(forms QT Widgets LINKS battlesheet::widgets Qt6::PrintSupport battlesheet_manual)

add_executable(battlesheet WIN32 MACOSX_BUNDLE WindowMain.cpp)
target_link_libraries(battlesheet PRIVATE battlesheet::forms)
target_compile_definitions(battlesheet PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")
battlesheet_warnings(battlesheet)

# The command line links no Widgets.
battlesheet_library(cli QT Gui LINKS battlesheet::render)
target_compile_definitions(battlesheet_cli PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")

add_executable(battlesheet-cli CliMain.cpp)
target_link_libraries(battlesheet-cli PRIVATE battlesheet::cli)
battlesheet_warnings(battlesheet-cli)
