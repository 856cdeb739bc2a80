# EnTT is header-only and Debian 12 lacks it. Take an installed copy, else conda-forge's, else the
# pinned release. Downloads go to .cache/, where every preset finds them.
set(entt_version 3.16.0)
set(entt_cache ${PROJECT_SOURCE_DIR}/.cache/entt)

find_path(MURK_ENTT_INCLUDE entt/entity/registry.hpp HINTS ${entt_cache}/include)

if(NOT MURK_ENTT_INCLUDE)
    find_program(MURK_MICROMAMBA micromamba)
    if(MURK_MICROMAMBA)
        message(STATUS "Installing EnTT from conda-forge")
        execute_process(COMMAND ${MURK_MICROMAMBA} create --quiet --yes --no-deps
            --prefix ${entt_cache} --override-channels --channel conda-forge entt=${entt_version})
        find_path(MURK_ENTT_INCLUDE entt/entity/registry.hpp HINTS ${entt_cache}/include)
    endif()
endif()

if(NOT MURK_ENTT_INCLUDE)
    include(FetchContent)
    # SOURCE_SUBDIR names no folder, so that EnTT's own CMake project stays out of ours.
    FetchContent_Declare(entt GIT_REPOSITORY https://github.com/skypjack/entt.git
        GIT_TAG v${entt_version} GIT_SHALLOW ON SOURCE_DIR ${entt_cache}-source SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(entt)
    set(MURK_ENTT_INCLUDE ${entt_SOURCE_DIR}/src CACHE PATH "EnTT's headers" FORCE)
endif()

add_library(deps::entt INTERFACE IMPORTED)
target_include_directories(deps::entt INTERFACE ${MURK_ENTT_INCLUDE})
