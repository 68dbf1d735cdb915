# giflib and libiconv have no CMake build, and that of zlib needs files that Debian leaves out.
cmake_minimum_required(VERSION 3.25)
project(c_libraries LANGUAGES C)

file(GLOB zlib ${ZLIB}/*.c)
add_library(z STATIC ${zlib})

set(giflib dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
list(TRANSFORM giflib PREPEND ${GIFLIB}/)
add_library(gif STATIC ${giflib})

# A DLL, so that users can replace it, as its licence asks.
add_library(iconv SHARED ${ICONV}/deps/libiconv/lib/iconv.c ${ICONV}/support/localcharset.c)
target_include_directories(iconv PRIVATE ${ICONV}/support)
target_compile_definitions(iconv PRIVATE ICONV_CONST= ENABLE_EXTRA=1)
set_target_properties(iconv PROPERTIES C_STANDARD 17)

install(TARGETS z gif iconv)
install(FILES ${ZLIB}/zlib.h ${ZLIB}/zconf.h ${GIFLIB}/gif_lib.h ${ICONV}/support/iconv.h TYPE INCLUDE)
