cmake_minimum_required(VERSION 3.25)
project(nqueens VERSION 1.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()

if(APPLE AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Before version 20, libc++ has std::jthread only on request.
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
elseif(MINGW)
    # As much stack as on Linux, in place of 2 MB.
    add_link_options(LINKER:--stack,8388608)
    # On Windows GCC cannot align the stack for AVX, yet it may emit moves that demand it (bug 54412).
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move>)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(GIF 5.1 REQUIRED)
# Debian's CMake package of libzip fails unless its command-line tools are installed too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools PrintSupport Svg Widgets)

option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)

# nqueens_library(NAME FOLDER...) builds every file in these folders. tests/layers.cmake says which
# folder may include which.
#
# Most of the time for a file goes into its headers, so each folder is compiled and linted as one.
# The private names of its files must then differ.
function(nqueens_library name)
    add_library(${name} STATIC)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${name} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(solver)
# The hot loops are all in the solver. Above it, harder optimising only lengthens the build.
string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_subdirectory(ui)
add_subdirectory(app)
set(CMAKE_UNITY_BUILD OFF)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
