battlesheet_room(render QT Gui LINKS core::text)
battlesheet_room(print QT Gui LINKS app::render core::formats)
battlesheet_room(report QT Gui LINKS app::print PRIVATE_LINKS Qt6::Svg)
battlesheet_room(models QT Gui LINKS app::report core::library)
battlesheet_room(widgets QT Widgets LINKS app::models)
battlesheet_room(forms QT Widgets LINKS app::widgets Qt6::PrintSupport battlesheet_manual)

add_executable(battlesheet WIN32 MACOSX_BUNDLE WindowMain.cpp)
target_link_libraries(battlesheet PRIVATE app::forms)
target_compile_definitions(battlesheet PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")
battlesheet_warnings(battlesheet)

# The command line links no Widgets.
battlesheet_room(cli QT Gui LINKS app::report core::library)
target_compile_definitions(app_cli PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")

add_executable(battlesheet-cli CliMain.cpp)
target_link_libraries(battlesheet-cli PRIVATE app::cli)
battlesheet_warnings(battlesheet-cli)
