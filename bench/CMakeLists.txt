find_package(Bullet REQUIRED)

add_executable(murk-bench main.cpp)
murk_sources(murk-bench ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(murk-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(murk-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(murk-bench PRIVATE murk_cli ${BULLET_LIBRARIES})
