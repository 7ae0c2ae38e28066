# Run by CPack on the staged files.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(COPY_FILE ${CPACK_DEBIAN_CHANGELOG} ${usr}/share/doc/recursion-lab/changelog)
file(RENAME ${usr}/share/doc/recursion-lab/LICENSE ${usr}/share/doc/recursion-lab/copyright)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${usr}/share/lintian/overrides/recursion-lab COPYONLY)
execute_process(COMMAND gzip -9n ${usr}/share/man/man1/recursion-lab.1 ${usr}/share/doc/recursion-lab/changelog
    COMMAND_ERROR_IS_FATAL ANY)

# Only the program's own libraries are required. CPack's search would add the helper's libclang to them.
file(WRITE ${CPACK_TOPLEVEL_DIRECTORY}/debian/control "")
execute_process(COMMAND dpkg-shlibdeps -O ${usr}/bin/recursion-lab WORKING_DIRECTORY ${CPACK_TOPLEVEL_DIRECTORY}
    OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "shlibs:Depends=" "" libraries "${libraries}")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${libraries}")
