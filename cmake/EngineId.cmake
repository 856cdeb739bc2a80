# A pack belongs to the player of the same sources, so murk and each port know a hash of those.
#
# Included, this defines murk_engine_id. Run with -P, it writes the hash of the files below the
# folders SOURCES to OUTPUT.txt, and to OUTPUT.cpp as engine_id().
if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(MURK_ENGINE_ID ${PROJECT_BINARY_DIR}/generated/engine_id)
    function(murk_engine_id)
        list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE folders)
        list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
        set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
        add_custom_command(OUTPUT ${MURK_ENGINE_ID}.txt ${MURK_ENGINE_ID}.cpp DEPENDS ${files} ${script}
            COMMAND ${CMAKE_COMMAND} "-DSOURCES=${folders}" -DOUTPUT=${MURK_ENGINE_ID} -P ${script}
            COMMENT "Hashing the player's sources" VERBATIM)
    endfunction()
    return()
endif()

foreach(folder IN LISTS SOURCES)
    file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.hpp ${folder}/*.glsl
        ${folder}/*.js ${folder}/*.html ${folder}/*.css)
    foreach(file IN LISTS files)
        file(SHA1 ${file} hash)
        string(APPEND hashes ${hash})
    endforeach()
endforeach()
string(SHA1 id ${hashes})
file(WRITE ${OUTPUT}.txt ${id})
file(WRITE ${OUTPUT}.cpp "#include \"cli/release/players.hpp\"\n\n"
    "std::string_view murk::engine_id() {\nreturn \"${id}\";\n}\n")
