include(${CMAKE_CURRENT_LIST_DIR}/EngineId.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Words.cmake)

# The folders of src/platform, src/opengl and src/player that are for other systems than this one.
if(WIN32)
    set(MURK_OTHER_SYSTEMS posix|web)
elseif(EMSCRIPTEN)
    set(MURK_OTHER_SYSTEMS posix|sdl|windows)
else()
    set(MURK_OTHER_SYSTEMS web|windows)
endif()

set(MURK_LEFT_OUT "/main\\.cpp$|/src/(opengl|platform|player)/(${MURK_OTHER_SYSTEMS})/")
if(EMSCRIPTEN)
    # A page has no OpenGL, command line, loop of its own, terminal or other programs.
    string(APPEND MURK_LEFT_OUT "|/src/opengl/[^/]*$|/src/player/(built_game|options|play|replay|video)\\."
        "|/src/platform/(process|progress_bar)\\.")
endif()

# murk_sources(TARGET FOLDER [ONLY subfolders...] [APART files...] [SMALL subfolders and files...])
# Gives TARGET every .cpp below FOLDER, or below its subfolders in ONLY, except main.cpp. With
# MURK_UNITY all but those APART are one translation unit, so names private to a file must be unique
# among them. Those in SMALL are then one more unit, which a release optimises for size.
# CMake's own unity files hold full paths, which would stop two checkouts from sharing a compiler cache.
function(murk_sources target folder)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "ONLY;APART;SMALL")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX ${MURK_LEFT_OUT})
    target_compile_options(${target} PRIVATE ${MURK_WARNINGS})
    set(unity ${PROJECT_BINARY_DIR}/unity)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH file ${folder} ${source})
        string(REGEX REPLACE "/.*" "" subfolder ${file})
        if(ARG_ONLY AND NOT subfolder IN_LIST ARG_ONLY)
            continue()
        elseif(NOT MURK_UNITY OR file IN_LIST ARG_APART)
            target_sources(${target} PRIVATE ${source})
            continue()
        endif()

        set(group ${folder})
        if(MURK_UNITY STREQUAL FOLDER)
            cmake_path(GET source PARENT_PATH group)
        elseif(ARG_ONLY)
            list(GET ARG_ONLY 0 first)
            set(group ${folder}/${first})
        elseif(subfolder IN_LIST ARG_SMALL OR file IN_LIST ARG_SMALL)
            set(group ${folder}/small)
        endif()
        file(RELATIVE_PATH unit ${PROJECT_SOURCE_DIR} ${group})
        string(REPLACE / _ unit ${unit})
        file(RELATIVE_PATH include ${unity} ${source})
        string(APPEND includes_${unit} "#include \"${include}\"\n")
        list(APPEND units ${unit})
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        file(CONFIGURE OUTPUT ${unity}/${unit}.cpp CONTENT "${includes_${unit}}")
        target_sources(${target} PRIVATE ${unity}/${unit}.cpp)
        if(unit MATCHES _small$)
            set_property(SOURCE ${unity}/${unit}.cpp PROPERTY COMPILE_OPTIONS ${MURK_SMALL})
        endif()
    endforeach()
endfunction()

# murk_layer(NAME [USES layers...] [PUBLIC libraries...] [PRIVATE libraries...] [APART files...]
#            [SMALL subfolders and files...])
# Makes the library murk_NAME from src/NAME. Each layer's headers are reached through an include
# folder of its own, so including a layer that is not in USES fails to compile.
function(murk_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PUBLIC;PRIVATE;APART;SMALL")
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    set(gate ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${gate})
    file(CREATE_LINK ${folder} ${gate}/${name} SYMBOLIC)

    add_library(murk_${name} STATIC)
    murk_sources(murk_${name} ${folder} APART ${ARG_APART} SMALL ${ARG_SMALL})
    list(TRANSFORM ARG_USES PREPEND murk_)
    target_include_directories(murk_${name} PUBLIC ${gate})
    # Optimising for size would otherwise make a call of each sum of two vectors.
    target_compile_definitions(murk_${name} PRIVATE $<$<CONFIG:Release>:GLM_FORCE_INLINE>)
    target_link_libraries(murk_${name} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# The linker keeps the first copy that it meets of an inline function. This puts the engine's
# optimised copies before those of TARGET, a program whose own code is not optimised.
function(murk_link_engine_first target)
    foreach(layer collide frame game bake import asset script ui probe player)
        target_link_options(${target} PRIVATE $<TARGET_OBJECTS:murk_${layer}>)
        target_link_libraries(${target} PRIVATE $<LINK_ONLY:murk_${layer}>)
    endforeach()
endfunction()

# Compiles the text files that match PATTERN into TARGET, behind FUNCTION of core/embedded.hpp.
function(murk_embed target function pattern)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script}
        COMMAND ${CMAKE_COMMAND} -DPATTERN=${pattern} -DFUNCTION=${function} -DOUTPUT=${output}
            -P ${script}
        COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

# Parsing these is a third of the work of compiling a small translation unit.
set(MURK_COMMON_HEADERS <algorithm> <filesystem> <functional> <map> <memory> <variant> <fmt/core.h>
    <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
