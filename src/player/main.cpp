#include "platform/system.hpp"
#include "player/built_game.hpp"

int main(int argc, char** argv) {
    return murk::run_program(argc, argv, murk::run_built_game);
}
