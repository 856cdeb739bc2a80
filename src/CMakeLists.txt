murk_layer(core PUBLIC glm::glm deps::fast_float deps::fmt Threads::Threads
    PRIVATE deps::utfcpp deps::xxhash APART format.cpp)
murk_layer(asset USES core PRIVATE deps::stb deps::vorbis deps::zstd
    APART movie/jpeg.cpp write_pack.cpp)
# A damaged picture overflows stb_image's arithmetic, and only its memory matters to us.
set_source_files_properties(asset/movie/jpeg.cpp PROPERTIES
    COMPILE_OPTIONS "-fwrapv;$<$<BOOL:${MURK_SANITIZE}>:-fno-sanitize=undefined>")
murk_layer(collide USES core)
murk_layer(frame USES asset)
murk_layer(game USES collide frame PUBLIC deps::entt PRIVATE deps::rapidjson
    SMALL base camera combat input interaction items mechanism picture player progress save sheets
        spawning things game.cpp kinds.cpp visited_level.cpp enemy/enemy.cpp enemy/rules.cpp
        movement/scripted_moves.cpp particles/effects.cpp particles/own_effects.cpp)
murk_layer(ui USES game)
murk_layer(script USES game ui PRIVATE deps::lua)
murk_layer(render USES frame)
murk_layer(opengl USES render PRIVATE $<TARGET_NAME_IF_EXISTS:glad>)
murk_layer(software USES render)
murk_layer(platform USES core PRIVATE $<$<NOT:$<PLATFORM_ID:Emscripten>>:SDL2::SDL2>)
murk_layer(audio USES frame PRIVATE deps::vorbis)
murk_layer(player USES script opengl software audio platform PUBLIC deps::cli11 PRIVATE deps::stb)
murk_engine_id(core asset collide frame game ui script render opengl software platform audio player
    ../web)

# glm leaves its types uninitialised unless asked, which would make packs and replays vary.
target_compile_definitions(murk_core PUBLIC GLM_FORCE_CTOR_INIT)
target_compile_definitions(murk_platform PRIVATE $<$<BOOL:${MURK_SANITIZE}>:MURK_SANITIZE>)
target_link_libraries(lib_lua PRIVATE murk_core)  # for script/lua_config.hpp
murk_embed(murk_opengl shader_files ${CMAKE_CURRENT_SOURCE_DIR}/opengl/shaders/*.glsl)
murk_embed(murk_player licence_files ${PROJECT_SOURCE_DIR}/licences/*.txt)

# Little of a frame is spent in these, and every built game carries them.
foreach(layer asset ui script opengl platform player)
    target_compile_options(murk_${layer} PRIVATE ${MURK_SMALL})
endforeach()
set_source_files_properties(core/format.cpp PROPERTIES COMPILE_OPTIONS ${MURK_SMALL})

# Where murk looks for a port's player: see cli/release/players.cpp.
set(MURK_PLAYER_FOLDER share/murk/players/${MURK_PORT})
if(MURK_PORT)
    install(FILES ${MURK_ENGINE_ID}.txt DESTINATION ${MURK_PLAYER_FOLDER} COMPONENT player)
endif()
if(EMSCRIPTEN)
    add_custom_target(murk-engine-id ALL DEPENDS ${MURK_ENGINE_ID}.txt)
    add_subdirectory(${PROJECT_SOURCE_DIR}/web web)
    return()
endif()

add_executable(murk-player player/main.cpp ${MURK_ENGINE_ID}.txt)
target_link_libraries(murk-player PRIVATE murk_player)
set_target_properties(murk-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    WIN32_EXECUTABLE ON)
# Every built game carries the player, so it goes without symbols.
target_link_options(murk-player PRIVATE $<$<CONFIG:Release>:-s>)
if(MURK_PORT)
    install(TARGETS murk-player DESTINATION ${MURK_PLAYER_FOLDER} COMPONENT player)
endif()
if(NOT MURK_TOOL)
    return()
endif()

murk_layer(import USES asset platform
    PRIVATE deps::stb deps::draco deps::meshoptimizer deps::tiff deps::webp deps::freetype
        deps::toml deps::utf8proc deps::miniaudio deps::vorbisenc deps::pugixml
        nlohmann_json::nlohmann_json
    APART sound/miniaudio.cpp)
# Its arithmetic overflows freely on bad data, and only its memory matters to us.
set_source_files_properties(import/sound/miniaudio.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O1>;$<$<BOOL:${MURK_SANITIZE}>:-fno-sanitize=undefined>")
murk_layer(bake USES import game PRIVATE deps::recast)
murk_layer(probe USES player)
murk_layer(cli USES probe player bake
    PRIVATE deps::httplib deps::minizip nlohmann_json::nlohmann_json APART web/site_server.cpp)
target_compile_definitions(murk_cli PRIVATE MURK_VERSION="${PROJECT_VERSION}")
target_sources(murk_cli PRIVATE ${MURK_ENGINE_ID}.cpp)
murk_gather_words(murk_cli)
murk_embed(murk_cli addon_files ${PROJECT_SOURCE_DIR}/blender/murk/*.py)
murk_embed(murk_cli manifest_files ${CMAKE_CURRENT_SOURCE_DIR}/cli/release/*.manifest)
# Reading a command line is most of the code in this, and runs once.
target_compile_options(murk_cli PRIVATE $<$<CONFIG:Release>:-Og>)
set_source_files_properties(cli/web/site_server.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(murk cli/main.cpp)
target_link_libraries(murk PRIVATE murk_cli)
murk_link_engine_first(murk)
set_target_properties(murk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    target_sources(murk PRIVATE cli/murk.rc)
    target_link_options(murk PRIVATE -s)
endif()

if(MURK_SANITIZE AND NOT MURK_FUZZ)
    # Optimising these takes longer than it saves the tests.
    foreach(layer import ui script player probe cli)
        target_compile_options(murk_${layer} PRIVATE -O0)
    endforeach()
    # These never view bytes as a wider type, and checking each access for that is slow to compile.
    foreach(layer frame game bake ui player probe cli)
        target_compile_options(murk_${layer} PRIVATE -fno-sanitize=alignment)
    endforeach()
endif()

if(NOT MURK_UNITY OR MURK_UNITY STREQUAL FOLDER)
    foreach(layer game ui script cli)
        target_precompile_headers(murk_${layer} PRIVATE
            ${MURK_COMMON_HEADERS} <entt/entity/registry.hpp>)
    endforeach()
endif()
