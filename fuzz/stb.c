/* Linked in place of the library's copy, so that the fuzzer and ASan can see inside it. */
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
