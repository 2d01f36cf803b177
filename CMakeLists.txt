cmake_minimum_required(VERSION 3.22)
project(Battlesheet VERSION 3.0.0 DESCRIPTION "A battle sheet for tabletop miniature wargames" LANGUAGES CXX)

option(BATTLESHEET_TESTS "Build the tests and benchmarks" ON)
option(BATTLESHEET_FUZZ "Instrument everything for libFuzzer, ASan and UBSan (clang only; see scripts/fuzz)" OFF)
option(BATTLESHEET_UNITY "Compile the files of each folder together, which is several times quicker" ON)
option(BATTLESHEET_WERROR "Treat compiler warnings in core and app as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network PrintSupport Sql Widgets)
find_package(tl-expected REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)

# Debian's CMake packages for these two fail unless programs and libraries that are not needed here are installed too.
foreach(name zip md4c)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    find_path(${name}_INCLUDE ${name}.h REQUIRED)
    add_library(lib${name} UNKNOWN IMPORTED)
    set_target_properties(lib${name} PROPERTIES
        IMPORTED_LOCATION "${${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE}")
endforeach()
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
find_path(QRCODEGEN_INCLUDE qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)

include(scripts/Targets.cmake)

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    # A folder's files together have more sections than a plain object file can hold.
    add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,MSVC>:/bigobj;/utf-8>" $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
endif()

if(MINGW)
    add_library(mingw_exit STATIC scripts/cross/Exit.cpp)
    link_libraries(mingw_exit)
    add_link_options(-Wl,--wrap=exit)
endif()

if(BATTLESHEET_FUZZ)
    add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(app)
include(scripts/Desktops.cmake)
if(BATTLESHEET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(scripts/Install.cmake)
