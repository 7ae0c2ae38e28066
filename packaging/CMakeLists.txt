install(TARGETS recursion-lab BUNDLE DESTINATION .)

if(APPLE OR WIN32)
    set_target_properties(recursion-lab PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME "Recursion Lab"
        MACOSX_BUNDLE_GUI_IDENTIFIER local.recursion-lab.RecursionLab
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    install(TARGETS recursion-lab-prober DESTINATION $<IF:$<PLATFORM_ID:Darwin>,recursion-lab.app/Contents/MacOS,bin>)
    install(FILES ../LICENSE DESTINATION .)
    if(Qt6_VERSION VERSION_LESS 6.5)
        message(FATAL_ERROR "A bundle needs Qt 6.5 or later.")
    endif()
    qt_generate_deploy_app_script(TARGET recursion-lab OUTPUT_SCRIPT deploy_qt)
    install(SCRIPT ${deploy_qt})
    set(CPACK_GENERATOR ZIP)
    include(CPack)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS recursion-lab-prober DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/recursion-lab)
install(FILES recursion-lab.desktop DESTINATION ${data}/applications)
install(FILES local.recursion_lab.RecursionLab.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES recursion-lab.xml DESTINATION ${data}/mime/packages)
install(FILES recursion-lab.bash DESTINATION ${data}/bash-completion/completions RENAME recursion-lab)
install(FILES recursion-lab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../resources/icons/recursion-lab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/recursion-lab)
install(DIRECTORY ../docs DESTINATION ${data}/doc/recursion-lab)
include(Debian.cmake)
