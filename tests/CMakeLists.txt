find_package(Qt6 REQUIRED COMPONENTS Test)

# Every <folder>/*Test.cpp is a program of its own, labelled with its folder. Other files there are the folder's helpers.
function(battlesheet_tests folder module)
    set(helpers ${folder}_test_helpers)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "Test\\.cpp$")

    add_library(${helpers} STATIC ${sources})
    target_include_directories(${helpers} PUBLIC ${folder})
    target_link_libraries(${helpers} PUBLIC Qt6::Test ${ARGN})
    target_compile_definitions(${helpers} PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    battlesheet_compile_by_folder(${helpers})

    # A test's own code takes far longer to optimise than to run. This library only holds the tests' headers.
    set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    set(headers ${folder}_test_headers)
    file(CONFIGURE OUTPUT ${headers}.cpp CONTENT "// A library needs a source file.\n")
    add_library(${headers} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${headers}.cpp")
    target_link_libraries(${headers} PRIVATE ${helpers})
    target_compile_options(${headers} PRIVATE ${unoptimised})
    battlesheet_precompile(${headers} ${module})
    target_precompile_headers(${headers} PRIVATE <QTemporaryDir> <QTest>)

    add_custom_target(${folder}_tests)
    foreach(source IN LISTS tests)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${helpers})
        target_compile_options(${name} PRIVATE ${unoptimised})
        target_precompile_headers(${name} REUSE_FROM ${headers})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

battlesheet_tests(core Core core::library libzip)
battlesheet_tests(app Widgets app::forms core_test_helpers)
target_compile_definitions(app_test_helpers PUBLIC CLI_PROGRAM="$<TARGET_FILE:battlesheet-cli>")
add_dependencies(app_test_helpers battlesheet-cli)
target_compile_definitions(StartTest PRIVATE WINDOW_PROGRAM="$<TARGET_FILE:battlesheet>" VERSION="${PROJECT_VERSION}")
add_dependencies(StartTest battlesheet)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(fault_points MODULE faults/FaultPoints.cpp)
    target_link_libraries(fault_points PRIVATE ${CMAKE_DL_LIBS})
    target_compile_definitions(KillTest PRIVATE FAULT_POINTS="$<TARGET_FILE:fault_points>")
    add_dependencies(KillTest fault_points)
endif()

# The phones' routes and page are tested from outside, against the real `serve`. See scripts/node-packages.
file(GLOB phone_tests CONFIGURE_DEPENDS phones/*.test.js)
foreach(source IN LISTS phone_tests)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME phones-${name} COMMAND node ${source})
    set_tests_properties(phones-${name} PROPERTIES LABELS phones TIMEOUT 900
        ENVIRONMENT "BATTLESHEET_CLI=$<TARGET_FILE:battlesheet-cli>;BATTLESHEET_EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}")
endforeach()

get_property(rooms GLOBAL PROPERTY BATTLESHEET_ROOMS)
list(JOIN rooms "," rooms)
add_test(NAME Includes COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DROOMS=${rooms}"
    -P "${PROJECT_SOURCE_DIR}/scripts/CheckIncludes.cmake")

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(pictures)
