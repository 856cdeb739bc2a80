#include <math.h>

#include "core/portable_math.hpp"

// Its filters would take these from the C library, and a pack would then vary with that.
#define exp murk::portable::exp
#define log murk::portable::log
#define pow murk::portable::pow
#define sin murk::portable::sin

#define MINIAUDIO_IMPLEMENTATION
#include "import/sound/miniaudio.hpp"
