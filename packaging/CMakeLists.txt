install(TARGETS recursion-lab)
install(FILES recursion-lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../resources/icons/recursion-lab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/recursion-lab)
