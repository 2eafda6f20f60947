#include "base/rng.h"
#include "base/text.h"
#include "support/suite.h"
#include "term/decoder.h"

/* Keys as their code and the first letter of their stroke, and replies in angle brackets. The mouse
 * is its deed, whether the button is secondary, and its place. */
static const char *decoded(const char *bytes, bool kitty_keys)
{
    static char text[512];
    Decoder decoder = {.kitty_keys = kitty_keys};
    text[0] = '\0';
    for (size_t i = 0; i <= strlen(bytes); i++) {
        const Input input =
            bytes[i] ? decoder_feed(&decoder, (uint8_t)bytes[i]) : decoder_give_up(&decoder);
        if (input.kind == INPUT_KEY)
            text_append(text, sizeof text, "%x%c ", (unsigned)input.key.code,
                        "TPAR"[input.key.stroke]);
        if (input.kind == INPUT_MOUSE)
            text_append(text, sizeof text, "%c%d@%d,%d ", "pdr^v"[input.mouse.deed],
                        input.mouse.secondary, input.mouse.column, input.mouse.row);
        if (input.kind == INPUT_REPLY)
            text_append(text, sizeof text, "<%s> ", input.reply);
    }
    return text;
}

START_TEST(keys_are_told_from_the_replies_among_them)
{
    ck_assert_str_eq(decoded("a\033[0nW\033P1$r0m\033\\\033OA\033[1;2D\033", false),
                     "61T <[0n> 77T <P1$r0m> 110000T 110003T 1bT ");
    ck_assert_str_eq(decoded("É\033\033[A\033[[Aq", false), "e9T 1bT 110000T 71T ");
}
END_TEST

START_TEST(kitty_keys_go_down_repeat_and_come_up_whatever_the_locks)
{
    ck_assert_str_eq(decoded("\033[119u\033[119;65:2u\033[119;129:3u", true), "77P 77A 77R ");
    ck_assert_str_eq(decoded("\033[44u\033[44:60;2:3u", true), "2cP 2cR ");
    ck_assert_str_eq(decoded("\033[A\033[1;1:3A", true), "110000P 110000R ");
    ck_assert_str_eq(decoded("\033[57441;2u\033[47:63;2u\033[99;69u\033[?15u", true),
                     "3fP 3P <[?15u> ");
}
END_TEST

START_TEST(the_mouse_is_read_in_both_forms_and_types_nothing)
{
    ck_assert_str_eq(decoded("\033[<0;1;1M\033[<32;300;7M\033[<0;300;7m\033[<18;2;3Mq", false),
                     "p0@0,0 d0@299,6 r0@299,6 p1@1,2 71T ");
    ck_assert_str_eq(decoded("\033[<64;5;5M\033[<65;5;5M\033[<66;5;5M", false), "^0@4,4 v1@4,4 ");
    ck_assert_str_eq(decoded("\033[M qq\033[M#\xe0qa", false), "p0@80,80 r1@191,80 61T ");
}
END_TEST

START_TEST(keys_with_no_use_are_still_keys)
{
    ck_assert_str_eq(decoded("\033OP\033[15~\033[H\033[3~\b\033[2;2R", false),
                     "110004T 110004T 110004T 7fT 7fT <[2;2R> ");
    ck_assert_str_eq(decoded("\033[57376u\033[P\033[1;1:3P", true), "110004P 110004P 110004R ");
}
END_TEST

START_TEST(after_any_noise_it_is_ready_for_keys_again)
{
    static const char alphabet[] = "\033\033[[OP_;:9999999999uAc\xc3\xa9\xff\x07";
    Rng rng = rng_seeded(9, 0);
    Decoder decoder = {.kitty_keys = true};
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < round; i++)
            decoder_feed(&decoder, (uint8_t)alphabet[rng_next(&rng) % sizeof alphabet]);
        decoder_give_up(&decoder);
        ck_assert_uint_eq(decoder_feed(&decoder, 'q').key.code, 'q');
    }
}
END_TEST

SUITE(term_decoder, keys_are_told_from_the_replies_among_them,
      kitty_keys_go_down_repeat_and_come_up_whatever_the_locks,
      the_mouse_is_read_in_both_forms_and_types_nothing, keys_with_no_use_are_still_keys,
      after_any_noise_it_is_ready_for_keys_again)
