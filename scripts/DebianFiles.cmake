# CPack runs this on the files that it has gathered. It adds what Debian's policy asks for beyond a plain install.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
file(COPY "${CPACK_BATTLESHEET_PAPERS}/" DESTINATION "${share}/doc/battlesheet")
file(GLOB manuals "${share}/man/man1/*")
execute_process(COMMAND gzip -9n ${manuals} "${share}/doc/battlesheet/changelog" COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask was.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
