# murk_add_game(NAME PATH)
#
# Builds PATH, a game folder or a bare level, into the executable NAME in the current binary folder.
# It is made again when any file that it was made from changes, or a file is added or removed.
# The target is NAME-game, and is part of the default build.
function(murk_add_game name path)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    set(game ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${game}
        COMMAND murk build ${path} -o ${game} --depfile ${game}.d
        DEPENDS murk murk-player
        DEPFILE ${game}.d
        COMMENT "Building the game ${name}"
        VERBATIM)
    add_custom_target(${name}-game ALL DEPENDS ${game})
endfunction()
