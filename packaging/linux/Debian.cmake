set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Recursion Lab contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "teach and learn recursion, step by step")
set(CPACK_PACKAGE_DESCRIPTION "Step forwards and back through the Towers of Hanoi, a fractal line, a maze
search or your own program, with the code, the call stack and the call tree
in step with the picture. Present with a clicker, practise with questions
made from the run, and export slides, films and worksheets.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, libclang1-19, libclang-common-19-dev, python3, ffmpeg, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless | java17-sdk-headless")
set(CPACK_DEBIAN_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
configure_file(debian-changelog.in ${CPACK_DEBIAN_CHANGELOG} @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish-deb.cmake)
include(CPack)
