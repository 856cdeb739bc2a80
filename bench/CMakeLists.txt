find_package(Bullet REQUIRED)

add_executable(murk-bench main.cpp)
murk_sources(murk-bench ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(murk-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(murk-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(murk-bench PRIVATE murk_cli glad ${BULLET_LIBRARIES})
murk_link_engine_first(murk-bench)
add_subdirectory(launch)

# Debian has no Jolt, so without conda-forge its column is left out.
find_path(MURK_JOLT_INCLUDE Jolt/Jolt.h HINTS ${PROJECT_SOURCE_DIR}/.cache/jolt/include)
if(MURK_JOLT_INCLUDE)
    find_library(MURK_JOLT_LIBRARY Jolt HINTS ${MURK_JOLT_INCLUDE}/../lib REQUIRED)
    target_include_directories(murk-bench SYSTEM PRIVATE ${MURK_JOLT_INCLUDE})
    target_link_libraries(murk-bench PRIVATE ${MURK_JOLT_LIBRARY})
endif()
