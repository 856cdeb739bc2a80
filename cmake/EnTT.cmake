# EnTT is header-only and Debian lacks it, so scripts/setup.sh puts it in .cache/entt.
find_path(MURK_ENTT_INCLUDE entt/entity/registry.hpp HINTS ${PROJECT_SOURCE_DIR}/.cache/entt/include)
if(NOT MURK_ENTT_INCLUDE)
    message(FATAL_ERROR "Murk needs the library EnTT, which is not installed. To get it, run\n"
        " ${PROJECT_SOURCE_DIR}/scripts/setup.sh build\n"
        "or give the folder that holds entt/ as -DMURK_ENTT_INCLUDE=FOLDER.")
endif()

add_library(deps::entt INTERFACE IMPORTED)
target_include_directories(deps::entt INTERFACE ${MURK_ENTT_INCLUDE})
# Its usual pages, of 1,024 components each, would set aside 3 MB for the smallest level.
target_compile_definitions(deps::entt INTERFACE ENTT_PACKED_PAGE=32 ENTT_SPARSE_PAGE=256)
