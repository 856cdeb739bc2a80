# murk_add_game(NAME PATH [ALLOW folders...] [ID id])
#
# Builds PATH, a game folder or a bare level, into the executable NAME in the current binary folder.
# It is made again when any file that it was made from changes, or a file is added or removed.
# The target is NAME-game, and is part of the default build. ALLOW and ID are murk build's --allow
# and --id.
function(murk_add_game name path)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" ID ALLOW)
    if(ARG_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "murk_add_game takes ALLOW and ID, but not ${ARG_UNPARSED_ARGUMENTS}")
    endif()
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    set(flags)
    foreach(folder IN LISTS ARG_ALLOW)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        list(APPEND flags --allow ${folder})
    endforeach()
    if(DEFINED ARG_ID)
        list(APPEND flags --id=${ARG_ID})
    endif()
    set(game ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${game}
        COMMAND murk build ${path} -o ${game} --depfile ${game}.d ${flags}
        DEPENDS murk murk-player
        DEPFILE ${game}.d
        COMMENT "Building the game ${name}"
        VERBATIM)
    add_custom_target(${name}-game ALL DEPENDS ${game})
endfunction()
