# Run by CPack on the staged files, after it has made the zip.
find_program(makensis makensis REQUIRED)
set(staged ${CPACK_TEMPORARY_DIRECTORY})

# The uninstaller removes these and nothing else, so a user's own files in the folder stay.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE ${staged} ${staged}/*)
list(REVERSE entries)
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" path ${entry})
    if(IS_DIRECTORY ${staged}/${entry})
        string(APPEND removals "RMDir \"$INSTDIR\\${path}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${path}\"\n")
    endif()
endforeach()
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh "${removals}")

set(installer ${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe)
set(removals ${CPACK_TOPLEVEL_DIRECTORY}/removals.nsh)
cmake_path(NATIVE_PATH staged staged)
cmake_path(NATIVE_PATH removals removals)
execute_process(COMMAND ${makensis} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${CPACK_PACKAGE_VERSION} -DSTAGED=${staged}
    -DREMOVALS=${removals} -DINSTALLER=${installer} ${CMAKE_CURRENT_LIST_DIR}/installer.nsi COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${installer} DESTINATION ${CPACK_PACKAGE_DIRECTORY})
