// Only miniaudio's decoders are used.
#pragma once

#define MA_NO_DEVICE_IO
#define MA_NO_ENCODING
#define MA_NO_ENGINE
#define MA_NO_GENERATION
#define MA_NO_NODE_GRAPH
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_THREADING
#define MA_DR_WAV_MAX_SAMPLE_RATE 768000
#include <miniaudio.h>
