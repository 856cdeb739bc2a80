# EnTT is header-only and Debian 12 lacks it. Take an installed copy, else conda-forge's, else the
# pinned release.
set(entt_version 3.16.0)
murk_find_or_conda(MURK_ENTT_INCLUDE entt/entity/registry.hpp entt entt=${entt_version})

if(NOT MURK_ENTT_INCLUDE)
    include(FetchContent)
    # SOURCE_SUBDIR names no folder, so that EnTT's own CMake project stays out of ours.
    FetchContent_Declare(entt GIT_REPOSITORY https://github.com/skypjack/entt.git
        GIT_TAG v${entt_version} GIT_SHALLOW ON SOURCE_SUBDIR none
        SOURCE_DIR ${PROJECT_SOURCE_DIR}/.cache/entt-source)
    FetchContent_MakeAvailable(entt)
    set(MURK_ENTT_INCLUDE ${entt_SOURCE_DIR}/src CACHE PATH "EnTT's headers" FORCE)
endif()

add_library(deps::entt INTERFACE IMPORTED)
target_include_directories(deps::entt INTERFACE ${MURK_ENTT_INCLUDE})
