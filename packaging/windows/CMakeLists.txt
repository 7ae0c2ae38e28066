configure_file(resources.rc.in resources.rc @ONLY)
foreach(program recursion-lab recursion-lab-console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
endforeach()

install(TARGETS recursion-lab recursion-lab-console recursion-lab-instrumenter DESTINATION .)
install(FILES qt.conf ${USER_DOCUMENTS} DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
install_fonts_and_translations(. licences)
install_qt_plugins(plugins platforms/qwindows iconengines/qsvgicon imageformats/qgif imageformats/qjpeg imageformats/qsvg)

# Qt's own script for this cannot cross-build. Whatever is not in Qt's folder belongs to Windows.
install(CODE "
    set(objdump \"${CMAKE_OBJDUMP}\")
    set(files \"$<TARGET_FILE:recursion-lab>;${plugin_files}\")
    set(folder \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}\")
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/install-dlls.cmake\")")
set(licences ${QT6_INSTALL_PREFIX}/share/licenses)
foreach(library qt6-base qt6-svg libzip giflib zlib gcc-libs crt)
    install(DIRECTORY ${licences}/${library} DESTINATION licences OPTIONAL)
endforeach()
configure_file(../libraries.txt.in README.txt @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION licences)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME recursion-lab-${PROJECT_VERSION}-windows)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/make-installer.cmake)
include(CPack)
