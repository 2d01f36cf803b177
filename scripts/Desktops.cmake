# What Windows and macOS read from the programs themselves: the icon, the version and the kinds of document.
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")

if(WIN32)
    configure_file("${desktop}/battlesheet.rc.in" battlesheet.rc @ONLY)
    target_sources(battlesheet PRIVATE "${PROJECT_BINARY_DIR}/battlesheet.rc")
elseif(APPLE)
    target_sources(battlesheet PRIVATE "${desktop}/battlesheet.icns")
    set_source_files_properties("${desktop}/battlesheet.icns" TARGET_DIRECTORY battlesheet
        PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(battlesheet PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST "${desktop}/Info.plist.in" MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
endif()
