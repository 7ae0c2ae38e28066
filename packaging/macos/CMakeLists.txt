if(Qt6_VERSION VERSION_LESS 6.5)
    message(FATAL_ERROR "A bundle needs Qt 6.5 or later.")
endif()
set_target_properties(recursion-lab PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME "Recursion Lab"
    MACOSX_BUNDLE_GUI_IDENTIFIER local.recursion-lab.RecursionLab
    MACOSX_BUNDLE_ICON_FILE recursion-lab.icns
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
# The program looks for its helper beside itself, also before it is installed.
set_target_properties(recursion-lab-instrumenter PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/recursion-lab.app/Contents/MacOS)
install(TARGETS recursion-lab BUNDLE DESTINATION .)
install(FILES recursion-lab.icns DESTINATION recursion-lab.app/Contents/Resources)
install(FILES ${USER_DOCUMENTS} DESTINATION .)
qt_generate_deploy_app_script(TARGET recursion-lab OUTPUT_SCRIPT deploy_qt)
install(SCRIPT ${deploy_qt})
set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES OFF) # That would break the signatures.
include(CPack)
