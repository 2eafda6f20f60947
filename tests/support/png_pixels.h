/* support/png_pixels.h: compares PNG files by their pixels, since two films' files always differ
 * in their fingerprints. */
#ifndef EELTANK_SUPPORT_PNG_PIXELS_H
#define EELTANK_SUPPORT_PNG_PIXELS_H
#include <stdbool.h>
#include <stdint.h>

/* Each fails the test if a file cannot be decoded. */
uint64_t hash_of_pixels(const char *path);
bool same_pixels(const char *first, const char *second);
#endif
