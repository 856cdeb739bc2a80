add_library(fuzz_targets STATIC targets.cpp)
target_compile_options(fuzz_targets PRIVATE ${MURK_WARNINGS})
target_include_directories(fuzz_targets PUBLIC . PRIVATE ../tests)
target_compile_definitions(fuzz_targets PRIVATE MURK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC murk_player murk_bake)

# Only Clang can link it, but every build compiles it.
add_library(fuzz_main OBJECT main.cpp mutate.cpp)
# What these do tells the fuzzer nothing, and watching them is slow.
target_compile_options(fuzz_main PRIVATE $<$<BOOL:${MURK_FUZZ}>:-fno-sanitize=fuzzer-no-link>)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
if(MURK_FUZZ)
    add_executable(murk-fuzz stb.c)
    # Its arithmetic overflows freely on bad data, and only its memory matters to us.
    set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=undefined)
    target_link_libraries(murk-fuzz PRIVATE fuzz_main deps::stb)
    target_link_options(murk-fuzz PRIVATE -fsanitize=fuzzer)
endif()
