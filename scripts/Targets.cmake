# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# A folder is a room, and each room is a library: core/battle is the target core::battle. An include names its room, as
# in "battle/Battle.h", and may name only a room that is linked, directly or not. CheckIncludes.cmake sees to that.
#
#   battlesheet_room(<folder> [QT Core|Gui|Widgets] [LINKS <targets>...] [PRIVATE_LINKS <targets>...])
function(battlesheet_room folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "LINKS;PRIVATE_LINKS")
    get_filename_component(floor "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    set(target ${floor}_${folder})

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    add_library(${target} STATIC ${sources})
    add_library(${floor}::${folder} ALIAS ${target})
    target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

    set(reach ${folder})
    foreach(link IN LISTS arg_LINKS)
        if(link MATCHES "^(core|app)::")
            get_target_property(further ${link} BATTLESHEET_REACH)
            list(APPEND reach ${further})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set_target_properties(${target} PROPERTIES BATTLESHEET_REACH "${reach}")
    list(JOIN reach "|" pattern)
    set_property(GLOBAL APPEND PROPERTY BATTLESHEET_ROOMS "${floor}/${folder}=${pattern}")

    target_link_libraries(${target} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    battlesheet_warnings(${target})
    if(arg_QT)
        target_link_libraries(${target} PUBLIC Qt6::${arg_QT})
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
        # moc would overlook a header that a new glob has found, unless its stamp goes when the list changes.
        if(NOT "${sources}" STREQUAL "${${target}_SOURCES_SEEN}")
            file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
            set(${target}_SOURCES_SEEN "${sources}" CACHE INTERNAL "")
        endif()
    endif()
    if(arg_QT STREQUAL "Widgets")
        battlesheet_precompile(${target} ${arg_QT})
    endif()
    battlesheet_compile_by_folder(${target})
endfunction()

# Most of a file's time goes on the same few templates, above all the variants of actions and effects. So the files of
# one folder are compiled together, and their private names must differ. -DBATTLESHEET_UNITY=OFF compiles them apart.
function(battlesheet_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BATTLESHEET_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
endfunction()

function(battlesheet_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${BATTLESHEET_WERROR}>:/WX>)
    else()
        # Designated initialisers leave out the fields whose defaults are right.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wno-missing-field-initializers $<$<BOOL:${BATTLESHEET_WERROR}>:-Werror>)
    endif()
endfunction()

# Only the headers that nearly every file needs: a whole Qt module makes each file slower, not faster.
function(battlesheet_precompile target module)
    set(headers <algorithm> <functional> <map> <memory> <optional> <ranges> <variant> <vector> <tl/expected.hpp>
        <QCoreApplication> <QDateTime> <QDir> <QJsonArray> <QJsonObject> <QLocale> <QObject> <QVariant>)
    if(NOT module STREQUAL "Core")
        list(APPEND headers <QAbstractItemModel> <QPainter> <QPalette>)
    endif()
    if(module STREQUAL "Widgets")
        list(APPEND headers <QAbstractItemView> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPushButton>)
    endif()
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# Linking battlesheet_<name> builds its files into a program, under ":/". The other arguments go to qt_add_resources.
function(battlesheet_resource_library name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "// A library needs a source file.\n")
    add_library(battlesheet_${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(battlesheet_${name} PRIVATE Qt6::Core)
    qt_add_resources(battlesheet_${name} ${name} ${ARGN})
endfunction()
