add_executable(murk-bare bare.c)
target_link_libraries(murk-bare PRIVATE SDL2::SDL2)
add_library(murk-stopwatch MODULE stopwatch.c)
target_link_libraries(murk-stopwatch PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})

add_dependencies(murk-bench murk-bare murk-stopwatch hollowmere-game)
target_compile_definitions(murk-bench PRIVATE
    MURK_BARE="$<TARGET_FILE:murk-bare>" MURK_STOPWATCH="$<TARGET_FILE:murk-stopwatch>"
    MURK_HOLLOWMERE="${PROJECT_BINARY_DIR}/hollowmere")
