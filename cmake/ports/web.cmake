# The player for the browser, by the Emscripten that `scripts/setup.sh web` installs.
set(MURK_PORT web)
file(GLOB emscripten ${CMAKE_CURRENT_LIST_DIR}/../../.cache/emscripten/lib/emscripten-*)
if(NOT emscripten)
    message(FATAL_ERROR "Emscripten is not installed. To get it, run scripts/setup.sh web")
endif()
file(REAL_PATH ${emscripten} emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

# Threads would need special headers from the host, so the C library's stand-ins for them are used.
set(CMAKE_HAVE_LIBC_PTHREAD ON)
# Without the last, each conversion of a float to an integer has branches round it.
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -msimd128 -mbulk-memory -mnontrapping-fptoint")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
