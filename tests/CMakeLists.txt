find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

if(MURK_SANITIZE)
    add_compile_options(-fno-sanitize=alignment)  # slow to compile, and no test casts bytes
endif()

add_library(test_support STATIC)
murk_sources(test_support ${CMAKE_CURRENT_SOURCE_DIR}/support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support
    PUBLIC murk_asset GTest::gmock GTest::gtest nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE
    MURK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MURK_BINARY_DIR="${PROJECT_BINARY_DIR}")

# Apart from the tests, since it judges millions of ticks and so must be optimised.
add_library(test_referee STATIC)
murk_sources(test_referee ${CMAKE_CURRENT_SOURCE_DIR}/referee)
target_link_libraries(test_referee PUBLIC test_support)

add_library(test_playground STATIC)
murk_sources(test_playground ${CMAKE_CURRENT_SOURCE_DIR}/playground)
target_link_libraries(test_playground PUBLIC test_support murk_game murk_bake)

add_library(test_theatre STATIC)
murk_sources(test_theatre ${CMAKE_CURRENT_SOURCE_DIR}/theatre)
target_link_libraries(test_theatre PUBLIC test_playground murk_player)

# The tests of these folders run the built programs or read the built game. The rest are unit tests.
set(program_tests blender cli hollowmere package probe steady)
add_custom_target(unit-tests)
add_custom_target(program-tests)

# Makes FOLDER_tests from tests/FOLDER, linked to the given libraries.
function(murk_tests folder)
    add_executable(${folder}_tests)
    murk_sources(${folder}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support GTest::gtest_main rapidcheck)
    # Test bodies are long and run once: optimising them costs more than it saves.
    target_compile_options(${folder}_tests PRIVATE -O0)
    if(folder STREQUAL core)
        target_precompile_headers(core_tests PRIVATE ${MURK_COMMON_HEADERS} <gmock/gmock.h>)
    else()
        target_precompile_headers(${folder}_tests REUSE_FROM core_tests)
    endif()
    set(label program)
    if(NOT folder IN_LIST program_tests)
        set(label unit)
    endif()
    add_dependencies(${label}-tests ${folder}_tests)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES PROPERTIES LABELS ${label} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

murk_tests(core murk_core)
murk_tests(asset murk_asset)
murk_tests(collide murk_collide test_referee murk_import)
murk_tests(import murk_import deps::stb deps::tiff deps::meshoptimizer deps::webp)
murk_tests(bake test_playground)
murk_tests(game test_theatre)
murk_tests(rules test_theatre)
murk_tests(ui test_theatre)
murk_tests(script test_theatre deps::lua)
murk_tests(audio murk_audio murk_import)
murk_tests(frame murk_frame)
murk_tests(steady test_theatre)
murk_tests(platform murk_platform)
murk_tests(render murk_ui murk_opengl murk_software murk_platform test_playground)
murk_tests(player test_theatre SDL2::SDL2)
murk_tests(fuzz fuzz_targets)
murk_tests(cli murk_platform murk_import)
murk_tests(probe murk_platform)
murk_tests(reload test_theatre murk_cli)
murk_tests(blender murk_cli)
murk_tests(package)
murk_tests(hollowmere murk_player murk_bake)
target_compile_definitions(hollowmere_tests PRIVATE $<$<CONFIG:Release>:MURK_RELEASE>)

# Makes Hollowmere's recordings. Nearly all of its time is spent in the game, so it is not optimised.
set(pilot ${PROJECT_SOURCE_DIR}/games/hollowmere/pilot)
add_executable(hollowmere-pilot ${pilot}/main.cpp)
murk_sources(hollowmere-pilot ${pilot})
target_link_libraries(hollowmere-pilot PRIVATE murk_player)
target_compile_options(hollowmere-pilot PRIVATE -O0)
set_target_properties(hollowmere-pilot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
