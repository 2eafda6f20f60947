/* format/fingerprint.h: a hash of the inputs of `eeltank render`. Each output file stores it, so
 * that --resume can tell the files of this render from those of another.
 *
 * The hash is 64-bit FNV-1a. It guards against mistakes, not against forgery. Numbers are hashed in
 * a fixed width and byte order, so the result is the same on every machine. */
#ifndef EELTANK_FORMAT_FINGERPRINT_H
#define EELTANK_FORMAT_FINGERPRINT_H
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t hash;
} Fingerprint;

enum { FINGERPRINT_DIGITS = 16 };

typedef struct {
    char digits[FINGERPRINT_DIGITS + 1]; /* lower-case hexadecimal */
} FingerprintText;

/* What a file on disk is, compared with the output of the current render. */
typedef enum {
    OUTPUT_MISSING,
    /* The next two have a fingerprint, which matches or does not. */
    OUTPUT_SAME_RENDER,
    OUTPUT_DAMAGED, /* The file is empty, truncated or corrupt, so replacing it loses nothing. */
    OUTPUT_OTHER_RENDER,
    OUTPUT_NO_FINGERPRINT,
} OutputState;

Fingerprint fingerprint_begin(void);
void fingerprint_add_bytes(Fingerprint *fingerprint, const void *data, size_t size);
void fingerprint_add_int(Fingerprint *fingerprint, int64_t number);
void fingerprint_add_float(Fingerprint *fingerprint, float number);
FingerprintText fingerprint_text(Fingerprint fingerprint);
#endif
