# Each CODE.ts here is built in, and each CODE.desktop joins the desktop file. See docs/languages.md.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.ts)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(nqueens_ui languages
    PREFIX /languages BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})

file(GLOB desktop_parts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.desktop)
set(desktop_entry)
foreach(part ${PROJECT_SOURCE_DIR}/resources/desktop/org.nqueens.nqueens.desktop ${desktop_parts})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part})
    file(READ ${part} lines)
    string(APPEND desktop_entry "${lines}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/org.nqueens.nqueens.desktop "${desktop_entry}")
