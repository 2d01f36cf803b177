add_executable(Release1Client Client.cpp)
target_link_libraries(Release1Client PRIVATE battlesheet::session)
set_target_properties(Release1Client PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME Release1Client COMMAND Release1Client)
