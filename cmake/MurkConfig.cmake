# find_package(Murk) gives the programs murk and murk-player, and the function murk_add_game.
include(${CMAKE_CURRENT_LIST_DIR}/MurkTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/MurkGame.cmake)
