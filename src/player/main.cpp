#include "player/built_game.hpp"

int main(int argc, char** argv) {
    return murk::run_built_game(argc, argv);
}
