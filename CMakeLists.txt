cmake_minimum_required(VERSION 3.22)
project(Battlesheet VERSION 1.0.0 DESCRIPTION "A battle sheet for tabletop miniature wargames" LANGUAGES CXX)

option(BATTLESHEET_TESTS "Build the tests and benchmarks" ON)
option(BATTLESHEET_FUZZ "Instrument everything for libFuzzer, ASan and UBSan (clang only; see scripts/fuzz)" OFF)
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

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui PrintSupport Sql Svg Widgets)
find_package(tl-expected REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)

include(scripts/Targets.cmake)

if(BATTLESHEET_FUZZ)
    add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(app)
if(BATTLESHEET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(scripts/Install.cmake)
