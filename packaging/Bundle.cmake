# For the packages that carry Qt with them.

# Installs the fonts and Qt's own translations below `folder`, and the fonts' licences in `licences`.
function(install_fonts_and_translations folder licences)
    set(inter /usr/share/fonts/opentype/inter/Inter)
    set(dejavu /usr/share/fonts/truetype/dejavu/DejaVuSans)
    if(EXISTS ${inter}-Regular.otf AND EXISTS ${dejavu}.ttf)
        install(FILES ${inter}-Regular.otf ${inter}-Italic.otf ${inter}-Medium.otf ${inter}-SemiBold.otf ${inter}-Bold.otf
            ${dejavu}.ttf ${dejavu}Mono.ttf ${dejavu}Mono-Bold.ttf DESTINATION ${folder}/fonts)
        foreach(package inter dejavu-core)
            install(FILES /usr/share/doc/fonts-${package}/copyright DESTINATION ${licences}/fonts-${package})
        endforeach()
    else()
        message(WARNING "Debian's Inter and DejaVu fonts are not here, so a package would use the system's fonts.")
    endif()
    foreach(language de es zh_CN)
        find_file(qt_${language} qtbase_${language}.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
            HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
        install(FILES ${qt_${language}} DESTINATION ${folder}/translations)
    endforeach()
endfunction()

# install_qt_plugins(FOLDER KIND/NAME...) also adds their files to the list `plugin_files`.
function(install_qt_plugins folder)
    foreach(plugin IN LISTS ARGN)
        cmake_path(GET plugin PARENT_PATH kind)
        set(file ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}${CMAKE_SHARED_MODULE_SUFFIX})
        install(FILES ${file} DESTINATION ${folder}/${kind})
        list(APPEND plugin_files ${file})
    endforeach()
    set(plugin_files ${plugin_files} PARENT_SCOPE)
endfunction()
