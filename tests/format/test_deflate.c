/* Compression of rows, with whichever library the build has. test_png.c checks the round trip. */
#include "format/deflate.h"
#include "support/suite.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* The strings at offsets 0, 1 and 2 occur again, so the output depends on their hash entries. */
static const char ROW[400] = "abcdefghijklmnopqrstuvwxyz0123abcdeA!bcdefB@cdefgC";

static void write_row(const void *context, int y, uint8_t *to)
{
    (void)context;
    (void)y;
    memcpy(to, ROW, sizeof ROW);
}

/* ISA-L 2.30 hashes bits 16 and up of its stream's address, unless the first block is short. That
 * changes the output for this row at about one address in a thousand. Each spacer moves the next
 * compressor by 64 KiB. Spacers are mapped separately and never written, so they cost little. */
START_TEST(the_bytes_do_not_depend_on_the_compressors_address)
{
    enum { ADDRESSES = 4096, SPACER_SIZE = (64 << 10) - 64 };
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, SPACER_SIZE);
    mallopt(M_TOP_PAD, 0);
#endif
    static void *volatile spacers[ADDRESSES];
    const DeflateRows rows = {.count = 1, .size = sizeof ROW, .write = write_row};
    Bytes first = {0};
    Bytes again = {0};
    ck_assert(deflate_rows(&rows, &first));
    int different = 0;
    for (int i = 0; i < ADDRESSES; i++) {
        spacers[i] = malloc(SPACER_SIZE);
        different += !deflate_rows(&rows, &again) || again.count != first.count ||
                     memcmp(again.items, first.items, (size_t)first.count) != 0;
    }
    ck_assert_int_eq(different, 0);
    for (int i = 0; i < ADDRESSES; i++)
        free(spacers[i]);
    free(first.items);
    free(again.items);
}
END_TEST

SUITE(format_deflate, the_bytes_do_not_depend_on_the_compressors_address)
