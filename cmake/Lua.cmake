# Lua, built with src/script/lua_config.hpp. As C++, it raises errors with exceptions, which run
# destructors.
set(lua_generated ${PROJECT_BINARY_DIR}/generated/lua)
# Debian's copy includes a header of paths, which only `require` would use.
file(CONFIGURE OUTPUT ${lua_generated}/lua5.4-deb-multiarch.h CONTENT "")
# Its releases have src/, and its repository has not.
murk_library(lua INCLUDE lua lua/src ${lua_generated} SOURCES lua/l*.c lua/src/l*.c
    EXCEPT "/(lua|luac|linit|liolib|loadlib|loslib|lstrlib|ltests)\\.c$")

# A search backtracks and can take years, and Lua has no hook in it. So a copy of the string library
# is compiled, whose loops count their steps.
file(GLOB lstrlib_file ${MURK_SOURCES}/lua/lstrlib.c ${MURK_SOURCES}/lua/src/lstrlib.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lstrlib_file})
file(READ ${lstrlib_file} lstrlib)

# Adds NEW after the text OLD, which must stand once in the file.
function(murk_extend_lstrlib old new)
    string(FIND "${lstrlib}" "${old}" first)
    string(FIND "${lstrlib}" "${old}" last REVERSE)
    if(first EQUAL -1 OR NOT first EQUAL last)
        message(FATAL_ERROR "${lstrlib_file} should have this once: ${old}")
    endif()
    string(REPLACE "${old}" "${old} ${new}" lstrlib "${lstrlib}")
    set(lstrlib "${lstrlib}" PARENT_SCOPE)
endfunction()

set(count murk::count_library_steps)
# Each attempt at the rest of a pattern.
murk_extend_lstrlib("\"pattern too complex\");" "${count}(ms->L, 1);")
# Each character that is tried against an item, and each %f. A set costs by its length.
murk_extend_lstrlib("static int singlematch (MatchState *ms, const char *s, const char *p,
                        const char *ep) {" "${count}(ms->L, 1 + (ep - p) / 8);")
murk_extend_lstrlib("/* points to what is next */" "${count}(ms->L, 1 + (ep - p) / 8);")
# Each character of a %b, and each back-reference, which costs by its length if it has room.
murk_extend_lstrlib("while (++s < ms->src_end) {" "${count}(ms->L, 1);")
murk_extend_lstrlib("len = ms->capture[l].len;"
    "${count}(ms->L, 1 + (len <= (size_t)(ms->src_end - s) ? len / 16 : 0));")
# Each % of a replacement, which may add nothing for the memory limit to notice.
murk_extend_lstrlib("p++;  /* skip ESC */" "${count}(L, 1);")
# Each candidate of a plain search.
murk_extend_lstrlib("static const char *lmemfind (" "lua_State *L, ")
murk_extend_lstrlib("= lmemfind(" "L, ")
murk_extend_lstrlib("/* 1st char is already checked */" "${count}(L, 1 + l2 / 64);")
# An empty string, repeated, is the one result that the memory limit does not bound.
murk_extend_lstrlib("luaL_optlstring(L, 3, \"\", &lsep);" "if (l + lsep == 0) n = 0;")

# The copy keeps its date unless it changes.
file(WRITE ${lua_generated}/lstrlib.new "${lstrlib}")
file(COPY_FILE ${lua_generated}/lstrlib.new ${lua_generated}/lstrlib.c ONLY_IF_DIFFERENT)
target_sources(lib_lua PRIVATE ${lua_generated}/lstrlib.c)

get_target_property(lua_sources lib_lua SOURCES)
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
target_include_directories(lib_lua PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(lib_lua PRIVATE [[LUA_USER_H="script/lua_config.hpp"]])

# Most of the work of compiling a file is lua_config.hpp. These two give it macros of their own.
list(FILTER lua_sources INCLUDE REGEX "/(lmathlib|ltablib)\\.c$")
set_source_files_properties(${lua_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(lib_lua PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
