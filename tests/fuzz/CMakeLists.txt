set(CMAKE_AUTOMOC OFF)

add_library(fuzz_readers STATIC readers.cpp)
target_include_directories(fuzz_readers PUBLIC ..)
target_link_libraries(fuzz_readers PUBLIC nqueens_files)

# These link only under the fuzz preset.
add_custom_target(fuzzers)
foreach(reader answers checkpoint lesson puzzle text typed)
    add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE NQUEENS_READER="${reader}")
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(fuzz_${reader} PRIVATE fuzz_readers)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
