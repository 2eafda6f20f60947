#include "base/rng.h"
#include "base/text.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/input/decoder.h"

/* Describes the events that `bytes` decode to. A key is its code in hex and a letter for its phase,
 * followed by any text in quotes. A reply is in angle brackets. A mouse event is its action,
 * whether the button is secondary, and its position. */
static const char *decoded(const char *bytes, bool releases)
{
    static char text[512];
    Decoder decoder = {.releases = releases};
    text[0] = '\0';
    for (size_t i = 0; i <= strlen(bytes); i++) {
        const TermEvent event =
            bytes[i] ? decoder_feed(&decoder, (uint8_t)bytes[i]) : decoder_give_up(&decoder);
        if (event.kind == TERM_KEY)
            text_append(text, sizeof text, "%x%c ", (unsigned)event.key.code,
                        "TPAR"[event.key.phase]);
        if (event.kind == TERM_MOUSE)
            text_append(text, sizeof text, "%c%d@%d,%d ", "pdr^v"[event.mouse.action],
                        event.mouse.secondary, event.mouse.column, event.mouse.row);
        if (event.kind == TERM_FOCUS_LOST || event.kind == TERM_FOCUS_GAINED)
            text_append(text, sizeof text, event.kind == TERM_FOCUS_LOST ? "out " : "in ");
        if (event.kind == TERM_KEY && *event.key.text)
            text_append(text, sizeof text, "'%s' ", event.key.text);
        if (event.kind == TERM_REPLY)
            text_append(text, sizeof text, "<%s> ", event.reply);
    }
    return text;
}

START_TEST(keys_are_told_from_the_replies_among_them)
{
    ck_assert_str_eq(decoded("a\033[0nW\033P1$r0m\033\\\033OA\033[1;2D\033", false),
                     "61T <[0n> 77T 'W' <P1$r0m> 110000T 110003T 1bT ");
    ck_assert_str_eq(decoded("é\033\033[A\033[[Aq", false), "e9T 1bT 110000T 71T ");
}
END_TEST

START_TEST(kitty_keys_go_down_repeat_and_come_up_whatever_the_locks)
{
    ck_assert_str_eq(decoded("\033[119u\033[119;65:2u\033[119;129:3u", true), "77P 77A 'W' 77R ");
    ck_assert_str_eq(decoded("\033[44u\033[44:60;2:3u", true), "2cP 2cR '<' ");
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

START_TEST(keys_are_only_typed_until_releases_are_confirmed)
{
    ck_assert_str_eq(decoded("\033[119u\033[119;1:3u\033[A\033[99;5u", false), "77T 110000T 3T ");
}
END_TEST

START_TEST(control_keys_work_under_any_layout)
{
    /* Russian, Greek, Hebrew and Thai */
    ck_assert_str_eq(
        decoded("\033[1089::99;5u\033[950::122;69u\033[1489::99;5u\033[3649::99;5u", true),
        "3P 1aP 3P 3P ");
    /* Dvorak's C and AZERTY's Z, and then what those layouts have in the usual places */
    ck_assert_str_eq(decoded("\033[99::105;5u\033[122::119;5u\033[106::99;5u\033[59::122;5u", true),
                     "3P 1aP dP 3bP ");
}
END_TEST

START_TEST(only_a_layout_of_another_script_gives_base_keys)
{
    ck_assert_str_eq(decoded("\033[1094::119;;1094u\033[1094::119;1:3u\033[39::119u", true),
                     "77000446P 77000446R 77000027P ");
    ck_assert_str_eq(decoded("\033[122::119u\033[39::113u\033[287::101u", true), "7aP 27P 11fP ");
}
END_TEST

START_TEST(the_keypad_gives_its_characters)
{
    ck_assert_str_eq(decoded("\033Op\033Ou\033Oy\033Ok\033O2m\033OM\033OX", false),
                     "30T 35T 39T 2bT 2dT dT 3dT ");
    ck_assert_str_eq(
        decoded("\033[57399;129;48u\033[57413u\033[57413;1:3u\033[57414u\033[57419u", true),
        "30P 2bP 2bR dP 110000P ");
}
END_TEST

START_TEST(typed_text_keeps_its_capitals_and_all_its_characters)
{
    if (!has_utf8_locale())
        return;
    ck_assert_str_eq(decoded("ŁΩ海\xf0\x9f\x90\x9f", false), "142T 'Ł' 3c9T 'Ω' 6d77T 1f41fT ");
    ck_assert_str_eq(decoded("\033[97;65u\033[97:65;66;97u\033[101:69;2;201u", true),
                     "61P 'A' 61P e9P 'É' ");
    ck_assert_str_eq(decoded("\033[0;;28023:39118u\033[113;7;64u", true), "6d77T '海风' 40P ");
}
END_TEST

START_TEST(malformed_utf8_gives_no_key_and_costs_none)
{
    ck_assert_str_eq(decoded("\xc1\xb1"
                             "a\xed\xa0\x80\xe6\xc3\xa9\xff\033[A",
                             false),
                     "61T e9T 110000T ");
}
END_TEST

START_TEST(a_paste_gives_no_keys_but_replies_and_releases_pass_through_it)
{
    ck_assert_str_eq(
        decoded("\033[O\033[Ia\033[200~q\r\033[0n\033[118;1:3u\033[Mé\033[201~b", true),
        "out in 61T <[0n> 76R <[M> 62T ");
}
END_TEST

static void feed(Decoder *decoder, const char *bytes)
{
    while (*bytes)
        decoder_feed(decoder, (uint8_t)*bytes++);
}

START_TEST(a_paste_whose_end_is_lost_ends_after_silence_or_many_replies)
{
    Decoder decoder = {0};
    feed(&decoder, "\033[200~text\033");
    ck_assert(decoder.in_paste && decoder_timeout(&decoder) > 0);
    ck_assert_int_eq(decoder_give_up(&decoder).kind, TERM_NONE);
    ck_assert_uint_eq(decoder_feed(&decoder, 'q').key.code, 'q');

    feed(&decoder, "\033[200~");
    for (int i = 0; i < 100; i++)
        feed(&decoder, "text\033[0n");
    ck_assert(decoder.in_paste);
    for (int i = 0; i < 100; i++)
        feed(&decoder, "\033[0n");
    ck_assert_uint_eq(decoder_feed(&decoder, 'q').key.code, 'q');
}
END_TEST

START_TEST(after_any_noise_it_is_ready_for_keys_again)
{
    static const char alphabet[] = "\033\033[[OP_;:9999999999uAc\xc3\xa9\xff\x07";
    Rng rng = rng_seeded(9, 0);
    Decoder decoder = {.releases = true};
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < round; i++)
            decoder_feed(&decoder, (uint8_t)alphabet[rng_next(&rng) % sizeof alphabet]);
        decoder_give_up(&decoder);
        ck_assert_uint_eq(decoder_feed(&decoder, 'q').key.code, 'q');
    }
}
END_TEST

SUITE(term_input_decoder, keys_are_told_from_the_replies_among_them,
      kitty_keys_go_down_repeat_and_come_up_whatever_the_locks,
      the_mouse_is_read_in_both_forms_and_types_nothing, keys_with_no_use_are_still_keys,
      after_any_noise_it_is_ready_for_keys_again, keys_are_only_typed_until_releases_are_confirmed,
      control_keys_work_under_any_layout, only_a_layout_of_another_script_gives_base_keys,
      the_keypad_gives_its_characters, typed_text_keeps_its_capitals_and_all_its_characters,
      malformed_utf8_gives_no_key_and_costs_none,
      a_paste_gives_no_keys_but_replies_and_releases_pass_through_it,
      a_paste_whose_end_is_lost_ends_after_silence_or_many_replies)
