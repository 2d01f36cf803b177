include(GNUInstallDirs)
# Named as the package is, where CMake would keep the project's capital.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/battlesheet)

install(TARGETS battlesheet battlesheet-cli BUNDLE DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

if(UNIX AND NOT APPLE)
    set(desktop resources/desktop)
    install(FILES ${desktop}/battlesheet.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/battlesheet.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ${desktop}/battlesheet.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${desktop}/app.battlesheet.Battlesheet.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${desktop}/battlesheet.1 ${desktop}/battlesheet-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    include(scripts/Debian.cmake)
endif()

set(CPACK_PACKAGE_NAME battlesheet)
set(CPACK_PACKAGE_CONTACT "The Battlesheet maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Tracks damage during a game, prints unit data sheets and reviews past sessions.")
set(CPACK_STRIP_FILES ON)
include(CPack)
