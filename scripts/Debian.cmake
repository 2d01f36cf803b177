# What CPack needs to make a Debian package. scripts/package builds it, and checks it with lintian.

# The project has no address of its own, and Debian's format needs one.
set(BATTLESHEET_MAINTAINER "The Battlesheet maintainers <maintainers@battlesheet.invalid>"
    CACHE STRING "The name and address in the Debian package")

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${BATTLESHEET_MAINTAINER}")
# Not games: that section's programs go in /usr/games, and scripts expect these in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "battle sheet for tabletop miniature wargames")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Battlesheet replaces the paper on which wargamers mark their units' damage. It
keeps the sheets during a game, on a laptop or on the players' phones. It also
prints rosters and unit cards, replays past battles and writes them up.

The package has the window, battlesheet, and battlesheet-cli for scripts.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and data are loaded at run time, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-wqy-microhei, qt6-wayland")

set(CPACK_BATTLESHEET_PAPERS "${PROJECT_BINARY_DIR}/debian")
configure_file(resources/debian/changelog.in "${CPACK_BATTLESHEET_PAPERS}/changelog" @ONLY)
configure_file(resources/debian/copyright "${CPACK_BATTLESHEET_PAPERS}/copyright" COPYONLY)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianFiles.cmake")
