#define MINIAUDIO_IMPLEMENTATION
#include "import/sound/miniaudio.hpp"
