# Cross-builds for 64-bit Windows with Debian's MinGW-w64, against the libraries that build-libraries made.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

get_filename_component(sdk ${CMAKE_CURRENT_LIST_DIR}/../../build/sdk-windows ABSOLUTE)
set(QT_HOST_PATH ${sdk}/host CACHE PATH "The same Qt for Linux, whose moc, uic and rcc run during the build")
set(CMAKE_FIND_ROOT_PATH ${sdk}/target /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${sdk}/target/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)

# A student's libclang.dll needs its own libstdc++-6.dll and zlib1.dll, and a process can hold only one DLL of a
# name. So ours are linked in. Qt protects its stacks, and this compiler must be told so again when it links.
set(ZLIB_USE_STATIC_LIBS ON)
# This GCC's own way to destroy a thread_local variable runs after its memory is freed. MinGW's runs before.
set(thread_exit -Wl,-u,__mingw_cxa_thread_atexit,--defsym=__cxa_thread_atexit=__mingw_cxa_thread_atexit)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT "-static -fstack-protector-strong ${thread_exit}")
endforeach()
