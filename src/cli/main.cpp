#include "cli/murk.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    return murk::run_program(argc, argv, murk::run_murk);
}
