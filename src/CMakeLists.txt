# A layer joins the build once it has a source file.
macro(layer name)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${name}/*.cpp)
    if(found)
        murk_layer(${name} ${ARGN})
    else()
        cmake_parse_arguments(L "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
        list(TRANSFORM L_USES PREPEND murk_)
        add_library(murk_${name} INTERFACE)
        target_link_libraries(murk_${name} INTERFACE ${L_USES})
    endif()
endmacro()

murk_layer(core PUBLIC glm::glm deps::fmt Threads::Threads PRIVATE deps::xxhash)
murk_layer(asset USES core PRIVATE deps::zstd)
layer(collide USES core)
layer(frame USES asset)
layer(game USES collide frame PUBLIC deps::entt)
layer(ui USES game)
layer(script USES game ui PRIVATE deps::lua)
layer(audio USES frame PRIVATE deps::stb)
layer(import USES asset
    PRIVATE deps::tinygltf deps::draco deps::stb deps::toml nlohmann_json::nlohmann_json)
layer(bake USES import collide)

# glm leaves its types uninitialised unless asked, which would make packs and replays vary.
target_compile_definitions(murk_core PUBLIC GLM_FORCE_CTOR_INIT)
