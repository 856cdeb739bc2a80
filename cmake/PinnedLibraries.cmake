# The libraries of a port, built from the sources that scripts/sources.sh pins. They are all static.
set(BUILD_SHARED_LIBS OFF)
# Makes the libraries' own option() calls keep what is set here.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(generated ${PROJECT_BINARY_DIR}/generated/libraries)

murk_library(cli11 INCLUDE cli11/include)
murk_library(fmt INCLUDE fmt/include)
murk_library(glm INCLUDE glm)
add_library(glm::glm ALIAS lib_glm)
murk_library(json INCLUDE json/include)
add_library(nlohmann_json::nlohmann_json ALIAS lib_json)
murk_library(utfcpp INCLUDE utfcpp/source)
murk_library(xxhash INCLUDE xxhash SOURCES xxhash/xxhash.c DEFINE XXH_NO_XXH3)
murk_library(zstd INCLUDE zstd/lib
    SOURCES zstd/lib/common/*.c zstd/lib/compress/*.c zstd/lib/decompress/*.c
    DEFINE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0)

foreach(part image image_write)
    string(TOUPPER ${part} upper)
    file(CONFIGURE OUTPUT ${generated}/stb/${part}.c
        CONTENT "#define STB_${upper}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
endforeach()
murk_library(stb INCLUDE stb SOURCES ${generated}/stb/*.c)
target_compile_options(lib_stb PRIVATE -fwrapv)

# What libogg's own build would have found.
set(ogg_types "#pragma once\n#include <stdint.h>\n")
foreach(type int16 uint16 int32 uint32 int64 uint64)
    string(APPEND ogg_types "typedef ${type}_t ogg_${type}_t;\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/ogg/ogg/config_types.h CONTENT "${ogg_types}")
murk_library(ogg INCLUDE ogg/include ${generated}/ogg SOURCES ogg/src/*.c)
murk_library(vorbis INCLUDE vorbis/include SOURCES vorbis/lib/*.c
    EXCEPT "/(barkmel|psytune|tone|vorbisenc|vorbisfile)\\.c$" USES deps::ogg)
target_include_directories(lib_vorbis PRIVATE ${MURK_SOURCES}/vorbis/lib)

# The player carries these, and spends little time in them.
foreach(library ogg stb vorbis)
    target_compile_options(lib_${library} PRIVATE -Os)
endforeach()

if(NOT EMSCRIPTEN)
    foreach(part TEST HAPTIC POWER SENSOR LOCALE MISC FILESYSTEM VULKAN RENDER_D3D DISKAUDIO)
        set(SDL_${part} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    add_subdirectory(${MURK_SOURCES}/sdl sdl EXCLUDE_FROM_ALL)
    # Its dynamic API is a table of every function, which would keep the linker from dropping any.
    target_compile_definitions(SDL2-static PRIVATE SDL_dynapi_h_ SDL_DYNAMIC_API=0)
    # This leaves out its blitters and video formats, a third of its size.
    target_compile_definitions(SDL2-static PRIVATE SDL_LEAN_AND_MEAN=1)
    target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
    target_compile_options(SDL2-static PRIVATE -w -Os)
    # No exception passes through it. Windows needs the tables even so.
    target_compile_options(SDL2-static PRIVATE
        $<$<PLATFORM_ID:Linux>:-fno-asynchronous-unwind-tables>)
endif()

if(NOT MURK_TOOL)
    return()
endif()

murk_library(toml INCLUDE toml/include)
murk_library(meshoptimizer INCLUDE meshoptimizer/src
    SOURCES meshoptimizer/src/*codec.cpp meshoptimizer/src/vertexfilter.cpp)
murk_library(pugixml INCLUDE pugixml/src SOURCES pugixml/src/pugixml.cpp DEFINE PUGIXML_NO_XPATH)
murk_library(recast INCLUDE recast/Recast/Include SOURCES recast/Recast/Source/*.cpp)
murk_library(utf8proc INCLUDE utf8proc SOURCES utf8proc/utf8proc.c DEFINE UTF8PROC_STATIC)
murk_library(webp INCLUDE webp/src webp
    SOURCES webp/src/dec/*.c webp/src/dsp/*.c webp/src/utils/*.c EXCEPT "(enc|cost|ssim)[^/]*$")
murk_library(zlib INCLUDE zlib SOURCES zlib/*.c EXCEPT "/gz[^/]*$")
murk_library(minizip INCLUDE zlib/contrib/minizip
    SOURCES zlib/contrib/minizip/zip.c zlib/contrib/minizip/ioapi.c USES deps::zlib)

murk_library(vorbisenc INCLUDE vorbis/include SOURCES vorbis/lib/vorbisenc.c USES deps::vorbis)
target_include_directories(lib_vorbisenc PRIVATE ${MURK_SOURCES}/vorbis/lib)

# Only its decoder, since the whole takes minutes to compile.
foreach(feature POINT_CLOUD_COMPRESSION MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER
        PREDICTIVE_EDGEBREAKER BACKWARDS_COMPATIBILITY)
    string(APPEND draco_features "#define DRACO_${feature}_SUPPORTED\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/draco/draco_features.h CONTENT ${draco_features})
set(draco attributes/* core/* compression/decode compression/*/*decod*
    compression/point_cloud/algorithms/*decoder metadata/*metadata
    metadata/*decoder mesh/*corner_table mesh/mesh mesh/mesh_misc_functions point_cloud/point_cloud)
list(TRANSFORM draco REPLACE ".+" "draco/src/draco/\\0.cc")
murk_library(draco INCLUDE draco/src ${generated} SOURCES ${draco} EXCEPT "_test[^/]*$")
set_target_properties(lib_draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(lib_draco PRIVATE -O1)

# What FindZLIB would have found, for FreeType and libtiff.
set(ZLIB_INCLUDE_DIR ${MURK_SOURCES}/zlib)
set(ZLIB_LIBRARY lib_zlib)
add_library(ZLIB::ZLIB ALIAS lib_zlib)

foreach(library BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${library} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${MURK_SOURCES}/freetype freetype EXCLUDE_FROM_ALL)
target_compile_options(freetype PRIVATE -w)
murk_library(freetype INCLUDE freetype/include USES freetype)

foreach(part tiff-tools tiff-tests tiff-contrib tiff-docs tiff-install cxx)
    set(${part} OFF)
endforeach()
add_subdirectory(${MURK_SOURCES}/tiff tiff EXCLUDE_FROM_ALL)
target_compile_options(tiff PRIVATE -w)
murk_library(tiff INCLUDE tiff/libtiff USES tiff)
