#include "cli/murk.hpp"

int main(int argc, char** argv) {
    return murk::run_murk(argc, argv);
}
