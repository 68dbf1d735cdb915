# Fails on an include that points up, or from one feature to another. A folder may include only
# those listed before it. Given a file and a header, it acts as if the one included the other.
cmake_minimum_required(VERSION 3.25)
set(layers
    solver/base solver/board solver/search solver/index solver/count solver/notation
    solver/local solver/c64 solver/run solver/worksheet solver/answers solver/follow
    ui/core ui/show ui/output ui/widgets ui/backtracking ui/features ui/window
    app/cli app/commands app/main.cpp
)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

function(find_layer file layer_variable feature_variable)
    string(REGEX MATCH "^[^/]+/[^/]+" folder "${file}")
    list(FIND layers "${folder}" layer)
    if(layer EQUAL -1)
        message(SEND_ERROR "${file} is in no folder that tests/layers.cmake lists.")
    endif()
    string(REGEX MATCH "^ui/features/[^/]+" feature "${file}")
    set(${layer_variable} ${layer} PARENT_SCOPE)
    set(${feature_variable} "${feature}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE "${root}" "${root}/solver/*" "${root}/ui/*" "${root}/app/*")
list(FILTER files INCLUDE REGEX "\\.(h|cpp)$")
foreach(file IN LISTS files)
    find_layer(${file} own own_feature)
    file(STRINGS "${root}/${file}" lines REGEX "^#include \"")
    list(TRANSFORM lines REPLACE "^#include \"([^\"]*)\".*" "\\1")
    if(file STREQUAL CMAKE_ARGV3)
        list(APPEND lines ${CMAKE_ARGV4})
    endif()
    foreach(header IN LISTS lines)
        set(found ${files})
        list(FILTER found INCLUDE REGEX "^[a-z]+/${header}$")
        list(LENGTH found count)
        if(NOT count EQUAL 1)
            message(SEND_ERROR "${file} includes ${header}, which must name one header by its folder.")
            continue()
        endif()
        find_layer(${found} other other_feature)
        if(other GREATER own)
            message(SEND_ERROR "${file} has an upward include of ${found}.")
        elseif(other EQUAL own AND NOT own_feature STREQUAL other_feature)
            message(SEND_ERROR "${file} has a sideways include of ${found}, of another feature.")
        endif()
    endforeach()
endforeach()
