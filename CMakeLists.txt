cmake_minimum_required(VERSION 3.22)
project(Murk VERSION 0.1.0 LANGUAGES C CXX)

option(MURK_TESTS "Build the tests" OFF)
option(MURK_BENCH "Build the benchmarks" OFF)
set(MURK_UNITY ON CACHE STRING "One translation unit a layer (ON), a folder (FOLDER) or a file (OFF)")
option(MURK_WERROR "Treat compiler warnings as errors" OFF)
option(MURK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MURK_FUZZ "Build the fuzzer, which needs Clang" OFF)
# A port's toolchain file, in cmake/ports, sets MURK_PORT to its name.
if(NOT MURK_PORT OR WIN32)
    set(MURK_TOOL ON)  # murk is built, and not only the player
endif()

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(src)

include(cmake/MurkGame.cmake)
if(PROJECT_IS_TOP_LEVEL AND NOT MURK_PORT)
    murk_add_game(hollowmere games/hollowmere)
    include(cmake/Install.cmake)
endif()

if(MURK_TESTS OR MURK_FUZZ)
    add_subdirectory(fuzz)
endif()
if(MURK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(MURK_BENCH)
    add_subdirectory(bench)
endif()
