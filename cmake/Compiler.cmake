set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

# No fused multiply-add: a pack or a replay must not depend on where the compiler chose to fuse.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Arm's char is unsigned, which would change how text compares.
add_compile_options(-fsigned-char)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_link_options(LINKER:--as-needed)
endif()

# The flag that optimises a release for size. Clang's -Os still inlines freely.
set(MURK_SMALL $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:GNU>,-Os,-Oz>>)
# g++ then seldom stops to collect its garbage. The figure is in kilobytes.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)

find_program(MURK_CCACHE ccache)
if(MURK_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the first two of its allowances, it would not cache what uses a precompiled header.
    # The depend mode saves running the preprocessor twice.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${MURK_CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${MURK_CCACHE})
    add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Structs here have defaults, so leaving a field out of an initialiser is meant. GCC 12 reports
# overlaps and overruns that are not there inside std::string and std::vector.
set(MURK_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>")
if(MURK_WERROR)
    list(APPEND MURK_WARNINGS -Werror)
endif()

if(MURK_SANITIZE)
    add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
else()
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(LINKER:--gc-sections)
endif()
if(MURK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
elseif(MURK_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # These checks are a third of the time to compile, and ASan sees the harm that they foretell.
    add_compile_options(-fno-sanitize=null,vptr,object-size,function)
endif()

# The libstdc++ of MinGW 12.2 makes a path from text as if it were Latin-1, though it gives UTF-8
# back. Later ones take UTF-8, as Murk needs, and so does this copy of its header.
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    find_file(MURK_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
        NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH REQUIRED)
    file(READ ${MURK_PATH_HEADER} header)
    string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
        "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
    set(mended ${PROJECT_BINARY_DIR}/generated/libstdc++)
    file(GENERATE OUTPUT ${mended}/bits/fs_path.h CONTENT "${header}")
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-isystem${mended}>")
endif()
