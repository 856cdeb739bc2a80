# The player that packages carry for Linux. SDL and the C++ runtime are inside it, and SDL loads the
# system's display and sound libraries when it starts.
set(MURK_PORT linux)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
# Templates leave many functions with the same code. gold keeps one of each, unless they are pointed to.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -fuse-ld=gold -Wl,--icf=safe")
