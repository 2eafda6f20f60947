#include <locale.h>

#include "base/utf8.h"
#include "support/pty.h"
#include "support/suite.h"

START_TEST(characters_come_back_as_they_were_encoded)
{
    for (uint32_t code = 1; code < UTF8_INVALID; code += 1 + code / 64) {
        const Utf8Char character = utf8_encode(code);
        const char *text = character.text;
        if (code < 0xd800 || code > 0xdfff)
            ck_assert(utf8_next(&text) == code && !*text);
    }
    ck_assert_str_eq(utf8_encode(0x6d77).text, "海");
    ck_assert_str_eq(utf8_encode(0xd800).text, "");
    ck_assert_str_eq(utf8_encode(UTF8_INVALID).text, "");
}
END_TEST

START_TEST(malformed_bytes_are_told_from_incomplete_ones)
{
    static const char *const malformed[] = {"\x80",   "\xc0\x80",         "\xed\xa0\x80",
                                            "\xe6z!", "\xf4\x90\x80\x80", "\xf8\x88\x80\x80\x80"};
    uint32_t code = 0;
    for (int i = 0; i < COUNT_OF(malformed); i++)
        ck_assert_int_eq(utf8_decode(malformed[i], strlen(malformed[i]), &code), -1);
    ck_assert_int_eq(utf8_decode("海", 2, &code), 0);
    ck_assert_int_eq(utf8_decode("海\xff", 4, &code), 3);
}
END_TEST

START_TEST(text_is_measured_and_cut_whole_even_from_the_c_locale)
{
    if (!has_utf8_locale())
        return;
    setlocale(LC_CTYPE, "C");
    static const char text[] = "e\u0301海\xffz";
    ck_assert_int_eq(utf8_columns(text), 5);
    ck_assert_uint_eq(utf8_prefix(text, sizeof text, 2), 3);
    ck_assert_uint_eq(utf8_prefix(text, sizeof text, 3), 6);
    char buffer[6];
    utf8_copy(buffer, sizeof buffer, text);
    ck_assert_str_eq(buffer, "e\u0301");
}
END_TEST

SUITE(base_utf8, characters_come_back_as_they_were_encoded,
      malformed_bytes_are_told_from_incomplete_ones,
      text_is_measured_and_cut_whole_even_from_the_c_locale)
