# Builds for 64-bit Windows, with what libraries.sh has put into $NQUEENS_WINDOWS_KEPT.
set(kept $ENV{NQUEENS_WINDOWS_KEPT})
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER ${kept}/tools/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${kept}/tools/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${kept}/tools/bin/x86_64-w64-mingw32-windres)
# For the libraries. The project's CMakeLists.txt says why.
set(CMAKE_C_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
set(CMAKE_CXX_FLAGS_INIT -Wa,-muse-unaligned-vector-move)

set(CMAKE_FIND_ROOT_PATH ${kept}/libraries)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# Qt sets it too late for the first configuration, and the second would then rebuild everything.
set(THREADS_PREFER_PTHREAD_FLAG ON)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(QT_HOST_PATH ${kept}/tools CACHE PATH "Qt's tools for the machine that builds")
