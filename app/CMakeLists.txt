file(GLOB page CONFIGURE_DEPENDS phones/page/*.html phones/page/*.css phones/page/*.js)
# Types are for tsc alone.
list(FILTER page EXCLUDE REGEX "/types\\.js$")
battlesheet_resource_library(page PREFIX /page BASE "${CMAKE_CURRENT_SOURCE_DIR}/phones/page" FILES ${page})

battlesheet_room(render QT Gui LINKS core::formats PRIVATE_LINKS "${QRCODEGEN_LIBRARY}")
target_include_directories(app_render SYSTEM PRIVATE "${QRCODEGEN_INCLUDE}")
battlesheet_room(print QT Gui LINKS app::render)
battlesheet_room(report QT Gui LINKS app::print core::session)
battlesheet_room(phones QT Network LINKS app::render core::session PRIVATE_LINKS Boost::headers Threads::Threads battlesheet_page)
target_link_libraries(app_phones PRIVATE "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
battlesheet_room(models QT Gui LINKS app::report core::library)
battlesheet_room(widgets QT Widgets LINKS app::models)
battlesheet_room(forms QT Widgets LINKS app::widgets app::phones Qt6::PrintSupport battlesheet_manual)
add_executable(battlesheet WIN32 MACOSX_BUNDLE WindowMain.cpp)
target_link_libraries(battlesheet PRIVATE app::forms)
target_compile_definitions(battlesheet PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")
battlesheet_warnings(battlesheet)

# The command line links no Widgets.
battlesheet_room(cli QT Gui LINKS app::phones app::report core::library)
target_compile_definitions(app_cli PRIVATE BATTLESHEET_VERSION="${PROJECT_VERSION}")

add_executable(battlesheet-cli CliMain.cpp)
target_link_libraries(battlesheet-cli PRIVATE app::cli)
battlesheet_warnings(battlesheet-cli)
