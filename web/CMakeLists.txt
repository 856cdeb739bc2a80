# Links the web player, and bundles it with its page.
find_program(MURK_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Emscripten then turns the few SSE2 calls of software/simd.hpp into single WebAssembly instructions.
target_compile_options(murk_software PRIVATE -msse2 -O3)

set(imports ${CMAKE_CURRENT_SOURCE_DIR}/worker/imports.js)
add_executable(murk-player ${PROJECT_SOURCE_DIR}/src/player/web/main.cpp)
target_compile_options(murk-player PRIVATE ${MURK_WARNINGS} ${MURK_SMALL})
target_link_libraries(murk-player PRIVATE murk_player)
target_link_options(murk-player PRIVATE --no-entry --js-library=${imports}
    -sENVIRONMENT=worker -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM -sWASM_BIGINT
    -sEXPORTED_RUNTIME_METHODS=FS,ccall -sINCOMING_MODULE_JS_API=wasmBinary,print,printErr
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
    -sSTACK_SIZE=8MB)  # as on Linux
set_target_properties(murk-player PROPERTIES LINK_DEPENDS ${imports})

set(output ${CMAKE_CURRENT_BINARY_DIR})
set(files ${output}/page.html ${output}/murk-player.wasm.gz)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS page/* worker/*)
add_custom_command(OUTPUT ${files} DEPENDS murk-player ${sources} bundle.cmake
    COMMAND ${CMAKE_COMMAND} -DESBUILD=${MURK_ESBUILD} -DGLUE=${output}/murk-player.js
        -DMODULE=${output}/murk-player.wasm -DOUTPUT=${output}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake
    COMMENT "Bundling the web page" VERBATIM)
add_custom_target(murk-page ALL DEPENDS ${files})
install(FILES ${files} DESTINATION ${MURK_PLAYER_FOLDER} COMPONENT player)
