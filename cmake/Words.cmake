# Included, this defines murk_gather_words. Run with -P, it writes OUTPUT: a C++ file whose
# engine_words() returns every "..."_words literal below SOURCES.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(murk_gather_words target)
        set(sources ${PROJECT_SOURCE_DIR}/src)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources}/*.cpp ${sources}/*.hpp)
        set(output ${PROJECT_BINARY_DIR}/generated/engine_words.cpp)
        set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
        add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script}
            COMMAND ${CMAKE_COMMAND} -DSOURCES=${sources} -DOUTPUT=${output} -P ${script}
            COMMENT "Gathering the engine's words" VERBATIM)
        target_sources(${target} PRIVATE ${output})
    endfunction()
    return()
endif()

set(literal [["([^"\\
]|\\.)*"]])
set(code "#include \"cli/strings/texts.hpp\"\n\n")
string(APPEND code "std::vector<std::string_view> murk::engine_words() {\nreturn {\n")
file(GLOB_RECURSE files ${SOURCES}/*.cpp ${SOURCES}/*.hpp)
foreach(file IN LISTS files)
    file(READ ${file} text)
    if(NOT text MATCHES "[^\"]\"_words")
        continue()
    endif()
    # These three would upset a CMake list. Inside a literal, their escapes mean the same.
    string(REPLACE ";" "\\073" text "${text}")
    string(REPLACE "[" "\\133" text "${text}")
    string(REPLACE "]" "\\135" text "${text}")
    # A long literal may be in pieces, one to a line.
    string(REGEX MATCHALL "(${literal}\n *)*${literal}_words" found "${text}")
    foreach(words IN LISTS found)
        string(APPEND code "${words},\n")
    endforeach()
endforeach()
file(WRITE ${OUTPUT} "${code}};\n}\n")
