cmake_minimum_required(VERSION 3.22)
project(Murk VERSION 0.1.0 LANGUAGES C CXX)

option(MURK_TESTS "Build the tests" OFF)
option(MURK_BENCH "Build the benchmarks" OFF)
option(MURK_UNITY "Compile each folder as one translation unit" ON)
option(MURK_WERROR "Treat compiler warnings as errors" OFF)
option(MURK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(src)

include(cmake/MurkGame.cmake)
if(PROJECT_IS_TOP_LEVEL)
    murk_add_game(hollowmere games/hollowmere)
    include(cmake/Install.cmake)
endif()

if(MURK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MURK_BENCH)
    add_subdirectory(bench)
endif()
