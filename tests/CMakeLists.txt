find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(MURK_SANITIZE)
    add_compile_options(-fno-sanitize=alignment)  # slow to compile, and no test casts bytes
endif()

# What tests share: files and programs, small worlds, and whole sessions.
add_library(test_support STATIC)
murk_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR} ONLY support playground theatre)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support
    PUBLIC murk_cli fuzz_targets GTest::gmock GTest::gtest nlohmann_json::nlohmann_json rapidcheck
        SDL2::SDL2 deps::lua deps::meshoptimizer deps::stb deps::tiff deps::webp)
target_compile_definitions(test_support PUBLIC $<$<CONFIG:Release>:MURK_RELEASE>
    MURK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MURK_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Test bodies are long and run once: optimising them costs more than it saves.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support
    PRIVATE ${MURK_COMMON_HEADERS} <entt/entity/registry.hpp> <gmock/gmock.h> <nlohmann/json.hpp>)

# This judges millions of ticks, and so must be optimised.
add_library(test_referee STATIC)
murk_sources(test_referee ${CMAKE_CURRENT_SOURCE_DIR}/referee)
target_include_directories(test_referee PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_referee PUBLIC murk_core)

add_custom_target(unit-tests)
add_custom_target(program-tests)

# murk_tests(NAME LABEL "folders"...) makes the program NAME_tests. Each quoted list of folders is
# one translation unit. There are few, since each pays seconds for the same templates.
function(murk_tests name label)
    add_executable(${name}_tests)
    foreach(folders IN LISTS ARGN)
        separate_arguments(folders)
        murk_sources(${name}_tests ${CMAKE_CURRENT_SOURCE_DIR} ONLY ${folders})
    endforeach()
    target_link_libraries(${name}_tests PRIVATE test_support test_referee GTest::gtest_main)
    murk_link_engine_first(${name}_tests)
    target_precompile_headers(${name}_tests REUSE_FROM test_support)
    add_dependencies(${label}-tests ${name}_tests)
    if(label STREQUAL unit)
        # The program takes longer to start than most of its tests to run, so they share processes.
        foreach(shard RANGE 15)
            add_test(NAME ${name}_tests/${shard} COMMAND ${name}_tests --gtest_brief=1)
            set_tests_properties(${name}_tests/${shard} PROPERTIES LABELS ${label} TIMEOUT 600
                ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=16;GTEST_SHARD_INDEX=${shard}")
        endforeach()
        return()
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES PROPERTIES LABELS ${label} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

murk_tests(unit unit
    "core asset audio collide frame import platform"
    "game bake rules"
    "player fuzz reload render script ui")
# These run the built programs, or read the built game.
murk_tests(program program "cli hollowmere package probe")
# These are also run alone, on other versions of Blender.
murk_tests(blender program blender)
# These replace operator new.
murk_tests(steady program steady)

# Makes Hollowmere's recordings. Nearly all of its time is spent in the game, so it is not optimised.
set(pilot ${PROJECT_SOURCE_DIR}/games/hollowmere/pilot)
add_executable(hollowmere-pilot ${pilot}/main.cpp)
murk_sources(hollowmere-pilot ${pilot})
target_link_libraries(hollowmere-pilot PRIVATE murk_player)
target_compile_options(hollowmere-pilot PRIVATE -O0)
set_target_properties(hollowmere-pilot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
murk_link_engine_first(hollowmere-pilot)
