cmake_minimum_required(VERSION 3.25)
project(RecursionLab VERSION 0.1.0 DESCRIPTION "Teach and learn recursion, step by step" LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(RECURSION_LAB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RECURSION_LAB_PORTABLE "Package for any Linux; the preset of that name sets it" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)
find_package(ZLIB REQUIRED)
# libzip's own CMake files on Debian demand its command-line tools too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip>=1.6)

include(GNUInstallDirs)
include(cmake/Layers.cmake)

add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
