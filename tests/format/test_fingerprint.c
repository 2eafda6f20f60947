/* The render fingerprint, and the detection of damaged PNG frames. */
#include "format/fingerprint.h"
#include "format/png.h"
#include "support/suite.h"

START_TEST(the_hash_is_fnv_1a_of_little_endian_numbers)
{
    Fingerprint text = fingerprint_begin();
    fingerprint_add_bytes(&text, "foobar", 6);
    const FingerprintText published = fingerprint_text(text);
    ck_assert_str_eq(published.digits, "85944171f73967e8");

    Fingerprint numbers = fingerprint_begin();
    Fingerprint bytes = fingerprint_begin();
    fingerprint_add_int(&numbers, -2);
    fingerprint_add_float(&numbers, 1);
    fingerprint_add_float(&numbers, -0.0f);
    fingerprint_add_bytes(&bytes,
                          "\xfe\xff\xff\xff\xff\xff\xff\xff\0\0\x80\x3f\0\0\0\0\0\0\0\0\0\0\0", 24);
    ck_assert_uint_eq(numbers.hash, bytes.hash);
}
END_TEST

static OutputState verify(const Bytes *png, int size, Fingerprint expected)
{
    FILE *file = fopen("frame.png", "w+b");
    ck_assert_uint_eq(fwrite(png->items, 1, (size_t)size, file), (size_t)size);
    rewind(file);
    const OutputState state = png_file_verify(file, expected);
    fclose(file);
    return state;
}

START_TEST(a_frame_that_is_cut_or_changed_at_any_byte_is_damaged)
{
    Pixel pixels[] = {0x102030, 0x405060, 0x708090, 0xa0b0c0};
    const Framebuffer picture = {.width = 2, .height = 2, .pixels = pixels};
    const Fingerprint fingerprint = {42};
    Bytes png = {0};
    Error error;
    ck_assert(png_file_encode(&picture, PIXELS_RGB, fingerprint, &png, &error));
    ck_assert_int_eq(verify(&png, png.count, fingerprint), OUTPUT_SAME_RENDER);
    ck_assert_int_eq(verify(&png, png.count, (Fingerprint){43}), OUTPUT_OTHER_RENDER);
    for (int i = 0; i < png.count; i++) {
        ck_assert_int_eq(verify(&png, i, fingerprint), OUTPUT_DAMAGED);
        png.items[i] ^= 0x10;
        ck_assert_int_eq(verify(&png, png.count, fingerprint), OUTPUT_DAMAGED);
        png.items[i] ^= 0x10;
    }
    memset(png.items, 0, (size_t)png.count);
    ck_assert_int_eq(verify(&png, png.count, fingerprint), OUTPUT_DAMAGED);
    free(png.items);
}
END_TEST

SUITE(format_fingerprint, the_hash_is_fnv_1a_of_little_endian_numbers,
      a_frame_that_is_cut_or_changed_at_any_byte_is_damaged)
