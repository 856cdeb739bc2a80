# Run with -P: joins the page, its style, its scripts and Emscripten's GLUE into OUTPUT/page.html,
# and gzips the MODULE beside it. `murk build` fills in the page's %murk:...% marks.
set(web ${CMAKE_CURRENT_LIST_DIR})

function(bundle variable file)
    execute_process(COMMAND ${ESBUILD} ${web}/${file} --minify --log-level=warning ${ARGN}
        OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

bundle(style page/style.css)
bundle(browser_check page/browser_check.js --target=es5)
bundle(page page/main.js --bundle --target=es2020)
# The extension tells esbuild that it is a CommonJS module.
file(COPY_FILE ${GLUE} ${GLUE}.cjs)
bundle(worker worker/main.js --bundle --target=es2020 --alias:murk-player=${GLUE}.cjs)

file(MAKE_DIRECTORY ${OUTPUT})
file(READ ${web}/page/index.html html)
string(CONFIGURE "${html}" html @ONLY)
execute_process(COMMAND gzip --best --no-name INPUT_FILE ${MODULE}
    OUTPUT_FILE ${OUTPUT}/murk-player.wasm.gz COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${OUTPUT}/page.html "${html}")
