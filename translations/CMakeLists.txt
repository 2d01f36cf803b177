# Every .ts file here is compiled and built into both programs. scripts/translations brings them up to date.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${source} -qm ${output} DEPENDS ${source})
    list(APPEND compiled ${output})
endforeach()

battlesheet_resource_library(translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
