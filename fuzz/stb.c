/* Linked in place of the library's copies, so that the fuzzer and ASan can see inside them. */
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_vorbis.h>
