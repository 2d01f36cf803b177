file(GLOB data CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" import/*.json patterns.json rules/*.json samples/*)
battlesheet_resource_library(resources PREFIX / FILES ${data} desktop/battlesheet.png desktop/battlesheet.svg)

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
battlesheet_resource_library(manual PREFIX /docs BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${pages})
