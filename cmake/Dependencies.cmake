# The player may link dynamically only to the C and C++ runtimes and SDL2, so what it shares with
# the tools is static or header-only.

find_package(Threads REQUIRED)
find_package(SDL2 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)

# Makes the target deps::NAME from a header and, optionally, library names in order of preference.
function(murk_find name header)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "LIBRARY;SUFFIXES")
    find_path(MURK_${name}_INCLUDE ${header} PATH_SUFFIXES ${ARG_SUFFIXES} REQUIRED)
    add_library(deps::${name} INTERFACE IMPORTED)
    target_include_directories(deps::${name} INTERFACE ${MURK_${name}_INCLUDE})
    if(ARG_LIBRARY)
        find_library(MURK_${name}_LIBRARY NAMES ${ARG_LIBRARY} REQUIRED)
        target_link_libraries(deps::${name} INTERFACE ${MURK_${name}_LIBRARY})
    endif()
endfunction()

murk_find(cli11 CLI/CLI.hpp)
murk_find(draco draco/compression/decode.h LIBRARY draco)
murk_find(fmt fmt/core.h)
murk_find(freetype ft2build.h SUFFIXES freetype2 LIBRARY freetype)
murk_find(lua lauxlib.h SUFFIXES lua5.4 LIBRARY liblua5.4-c++.a)
murk_find(meshoptimizer meshoptimizer.h LIBRARY meshoptimizer)
murk_find(miniaudio miniaudio.h)
murk_find(recast Recast.h SUFFIXES recastnavigation LIBRARY Recast)
murk_find(stb stb_image.h SUFFIXES stb LIBRARY libstb.a stb)
murk_find(tiff tiffio.h LIBRARY tiff)
murk_find(toml toml++/toml.h)
murk_find(utf8proc utf8proc.h LIBRARY utf8proc)
murk_find(ogg ogg/ogg.h LIBRARY ogg)
murk_find(vorbis vorbis/codec.h LIBRARY vorbis)
murk_find(vorbisenc vorbis/vorbisenc.h LIBRARY vorbisenc)
target_link_libraries(deps::vorbisenc INTERFACE deps::vorbis deps::ogg)
murk_find(webp webp/decode.h LIBRARY webp)
murk_find(xxhash xxhash.h LIBRARY libxxhash.a xxhash)
murk_find(zstd zstd.h LIBRARY libzstd.a zstd)

include(${CMAKE_CURRENT_LIST_DIR}/EnTT.cmake)

find_program(MURK_GLAD glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${MURK_GLAD} --quiet --reproducible --api gl:core=4.1 --extensions=
        --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
