set(CMAKE_AUTOMOC OFF)

add_library(reader_promises STATIC readers.cpp)
target_include_directories(reader_promises PUBLIC ..)
target_link_libraries(reader_promises PUBLIC nqueens_cli)

# These link only under the fuzz preset.
add_custom_target(fuzzers)
foreach(reader answers checkpoint class follow lesson marks part puzzle start text typed)
    add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE NQUEENS_READER="${reader}")
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${reader} PRIVATE reader_promises)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
