# murk.exe and the player for 64-bit Windows, by MinGW. They need only Windows' own DLLs.
set(MURK_PORT windows)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# A whole layer has more sections than an ordinary object file holds.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -D_WIN32_WINNT=0x0A00")
# Every thread gets the 8 MB of stack that it has on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,0x800000,--no-insert-timestamp")
# GNU ld keeps every function that has an unwind table, and lld does not. Debian's MinGW ignores
# -fuse-ld, so a spec file names the linker.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT
    " -fno-use-linker-plugin \"-specs=${CMAKE_CURRENT_LIST_DIR}/lld.specs\"")
