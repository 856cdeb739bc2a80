# Makes a target for each library. scripts/setup.sh gets those that are not the system's.
set(MURK_SOURCES ${PROJECT_SOURCE_DIR}/.cache/sources)

# murk_library(NAME INCLUDE folders... [SOURCES patterns...] [EXCEPT regex] [DEFINE macros...]
#              [USES libraries...])
# Makes deps::NAME from source. Relative paths start at MURK_SOURCES. With no SOURCES it is
# header-only.
function(murk_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" EXCEPT "INCLUDE;SOURCES;DEFINE;USES")
    list(TRANSFORM ARG_INCLUDE PREPEND ${MURK_SOURCES}/ REGEX "^[^/]")
    list(TRANSFORM ARG_SOURCES PREPEND ${MURK_SOURCES}/ REGEX "^[^/]")
    list(GET ARG_INCLUDE 0 folder)
    if(NOT EXISTS ${folder})
        message(FATAL_ERROR "Murk needs the source of ${name}. To get it, run\n"
            " ${PROJECT_SOURCE_DIR}/scripts/sources.sh")
    endif()
    set(scope INTERFACE)
    if(ARG_SOURCES)
        file(GLOB sources ${ARG_SOURCES})
        if(ARG_EXCEPT)
            list(FILTER sources EXCLUDE REGEX ${ARG_EXCEPT})
        endif()
        add_library(lib_${name} STATIC EXCLUDE_FROM_ALL ${sources})
        target_compile_options(lib_${name} PRIVATE -w -O2 -fno-sanitize=all)
        set(scope PUBLIC)
    else()
        add_library(lib_${name} INTERFACE)
    endif()
    target_include_directories(lib_${name} SYSTEM ${scope} ${ARG_INCLUDE})
    target_compile_definitions(lib_${name} ${scope} ${ARG_DEFINE})
    target_link_libraries(lib_${name} ${scope} ${ARG_USES})
    add_library(deps::${name} ALIAS lib_${name})
endfunction()

find_package(Threads REQUIRED)
if(MURK_PORT)
    include(${CMAKE_CURRENT_LIST_DIR}/PinnedLibraries.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/SystemLibraries.cmake)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Lua.cmake)

# Emscripten's C++ library has no from_chars for floating point.
murk_library(fast_float INCLUDE fast_float/include)
# Later snapshots of it, which some systems have, refuse the escapes of stray bytes in saves.
murk_library(rapidjson INCLUDE rapidjson/include)

if(MURK_TOOL)
    murk_library(miniaudio INCLUDE miniaudio)
    # Debian's build of it would bring OpenSSL, which a server on loopback does not need.
    murk_library(httplib INCLUDE httplib USES $<$<PLATFORM_ID:Windows>:ws2_32>)
endif()

find_path(MURK_ENTT_INCLUDE entt/entity/registry.hpp HINTS ${PROJECT_SOURCE_DIR}/.cache/entt/include
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT MURK_ENTT_INCLUDE)
    message(FATAL_ERROR "Murk needs the library EnTT, which is not installed. To get it, run\n"
        " ${PROJECT_SOURCE_DIR}/scripts/setup.sh build\n"
        "or give the folder that holds entt/ as -DMURK_ENTT_INCLUDE=FOLDER.")
endif()
# Its usual pages, of 1,024 components each, would set aside 3 MB for the smallest level.
# Its signals, which Murk does not use, would add much code for each component.
murk_library(entt INCLUDE ${MURK_ENTT_INCLUDE}
    DEFINE ENTT_PACKED_PAGE=32 ENTT_SPARSE_PAGE=256 ENTT_NO_MIXIN)

if(EMSCRIPTEN)
    return()
endif()
find_program(MURK_GLAD glad REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${MURK_GLAD} --quiet --reproducible --api gl:core=4.1 --extensions=
        --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
