find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
# Tests are many and quick, so they are built for a short compile.
if(NOT MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE "-O0 -DNDEBUG")
endif()

set(layers ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_test(NAME layers COMMAND ${layers})
# Each of these pretends that a file has one more include, which must be refused.
add_test(NAME layers/upward COMMAND ${layers} ui/show/theme.cpp widgets/page.h)
add_test(NAME layers/sideways COMMAND ${layers} ui/features/play/game.cpp features/help/help.h)
set_tests_properties(layers/upward PROPERTIES PASS_REGULAR_EXPRESSION "upward")
set_tests_properties(layers/sideways PROPERTIES PASS_REGULAR_EXPRESSION "sideways")
if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME translations
        COMMAND python3 ${PROJECT_SOURCE_DIR}/resources/languages/catalogues.py check)
endif()

# The solver's tests link nothing above it.
add_library(solver_tests STATIC support/reference.cpp support/methodreference.cpp
    support/program.cpp support/sim65.cpp)
target_include_directories(solver_tests PUBLIC .)
target_link_libraries(solver_tests PUBLIC nqueens_solver Qt6::Test)
target_precompile_headers(solver_tests PRIVATE <QtCore> <QTest>)

add_library(window_tests STATIC support/windowtest.cpp)
target_link_libraries(window_tests PUBLIC solver_tests nqueens_ui)
target_precompile_headers(window_tests PRIVATE <QtWidgets> <QTest> support/windowtest.h)

add_custom_target(threaded_tests)

# nqueens_tests(FOLDER SUPPORT LIBRARY...) makes a test of each FOLDER/tst_NAME.cpp. One that says
# "Also runs under the thread sanitizer." does, and must not start a process.
function(nqueens_tests folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/tst_(.*)\\.cpp" "\\1" name "${source}")
        cmake_path(GET folder FILENAME subject)
        set(target ${subject}_${name})
        add_executable(${target} ${source})
        target_link_libraries(${target} PRIVATE ${support} ${ARGN})
        target_precompile_headers(${target} REUSE_FROM ${support})
        add_test(NAME ${subject}/${name} COMMAND ${target})
        set_property(TEST ${subject}/${name} PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen
            LC_ALL=C.UTF-8 NQUEENS_PROGRAM=$<TARGET_FILE:nqueens>
            NQUEENS_TESTS=${CMAKE_CURRENT_SOURCE_DIR})
        file(STRINGS "${source}" threaded REGEX "Also runs under the thread sanitizer")
        if(threaded)
            set_tests_properties(${subject}/${name} PROPERTIES LABELS threaded)
            add_dependencies(threaded_tests ${target})
        endif()
    endforeach()
endfunction()

nqueens_tests(solver solver_tests)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
foreach(folder core backtracking ${features} window)
    nqueens_tests(${folder} window_tests)
endforeach()
nqueens_tests(app window_tests nqueens_cli)
nqueens_tests(fuzz window_tests reader_promises)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
