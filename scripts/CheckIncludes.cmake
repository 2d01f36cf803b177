# Fails if an include goes against the arrows, or if a header's name could hide another header.
#   cmake -DROOT=<source folder> -DROOMS=<folder>=<room>|<room>...,... -P CheckIncludes.cmake
cmake_minimum_required(VERSION 3.22)

string(REPLACE "," ";" rooms "${ROOMS}")
foreach(room IN LISTS rooms)
    string(REGEX MATCH "^(.*)=(.*)$" room "${room}")
    set(reach "${CMAKE_MATCH_2}")
    file(GLOB_RECURSE files "${ROOT}/${CMAKE_MATCH_1}/*.cpp" "${ROOT}/${CMAKE_MATCH_1}/*.h")
    foreach(file IN LISTS files)
        file(STRINGS "${file}" includes REGEX "^#include \"")
        list(FILTER includes EXCLUDE REGEX "^#include \"(${reach})/[^.]*\\.h\"")
        foreach(include IN LISTS includes)
            message(SEND_ERROR "${file}: ${include} must name one of these rooms: ${reach}")
        endforeach()
    endforeach()
endforeach()

# Most Mac and Windows disks ignore letter case, so there a Limits.h on the include path is taken for <limits.h>.
set(taken assert complex ctype errno fenv float inttypes io limits locale malloc math memory process setjmp signal
    stdarg stddef stdint stdio stdlib string strings threads time unistd wchar wctype windows)
file(GLOB_RECURSE headers RELATIVE "${ROOT}" "${ROOT}/core/*.h" "${ROOT}/app/*.h" "${ROOT}/tests/*.h")
foreach(header IN LISTS headers)
    get_filename_component(name "${header}" NAME_WE)
    string(TOLOWER "${name}" name)
    if(header MATCHES "^(core|app)/[^/]*$")
        message(SEND_ERROR "${header} lies on the include path. Put it in a room.")
    elseif(name IN_LIST taken)
        message(SEND_ERROR "${header} has the name of another header, ours or the system's. Rename it.")
    endif()
    list(APPEND taken "${name}")
endforeach()
