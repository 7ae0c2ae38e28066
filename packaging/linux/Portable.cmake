# An archive that carries conda-forge's Qt and libclang, and needs only glibc of the system.
set(own_data ${CMAKE_INSTALL_DATADIR}/recursion-lab)
set(licences ${CMAKE_INSTALL_DATADIR}/doc/recursion-lab/licences)
install(FILES qt.conf DESTINATION ${CMAKE_INSTALL_BINDIR})
install_fonts_and_translations(${own_data} ${licences})
install_qt_plugins(lib/qt6/plugins
    platforms/libqxcb platforms/libqwayland-generic platforms/libqoffscreen platformthemes/libqxdgdesktopportal
    platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin
    wayland-shell-integration/libxdg-shell wayland-decoration-client/libadwaita wayland-decoration-client/libbradient
    iconengines/libqsvgicon imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg)
install(DIRECTORY ${QT6_INSTALL_PREFIX}/lib/clang DESTINATION lib)
configure_file(../libraries.txt.in README.txt @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION ${licences})
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/bundle-libraries\" \"${QT6_INSTALL_PREFIX}\" \"\${CMAKE_INSTALL_PREFIX}\")")

set(CPACK_GENERATOR TXZ)
set(CPACK_THREADS 0)
set(CPACK_PACKAGE_FILE_NAME recursion-lab-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
