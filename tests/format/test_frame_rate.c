/* Frame rates as people type them. */
#include "format/frame_rate.h"
#include "support/suite.h"

START_TEST(a_rate_becomes_an_exact_fraction)
{
    static const struct {
        const char *text;
        int frames, seconds;
    } cases[] = {{"30", 30, 1},
                 {"60/2", 30, 1},
                 {"12.5", 25, 2},
                 {"29.97", 30000, 1001},
                 {"30000/1001", 30000, 1001},
                 {"23.976", 24000, 1001},
                 {"23.98", 24000, 1001},
                 {"59.94", 60000, 1001},
                 {"29.9", 299, 10},
                 {"1", 1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        FrameRate rate;
        Error error;
        ck_assert(frame_rate_parse(&(Field){.name = "fps", .text = cases[i].text}, 1, 240, &rate,
                                   &error));
        ck_assert_int_eq(rate.frames, cases[i].frames);
        ck_assert_int_eq(rate.seconds, cases[i].seconds);
    }
}
END_TEST

START_TEST(anything_else_is_refused)
{
    static const char *const texts[] = {"",    "0",   "241",   "30/0",   "1/2",   "/",
                                        "30/", "nan", "29,97", "30/1/1", "-30/-1"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        FrameRate rate;
        Error error;
        ck_assert(
            !frame_rate_parse(&(Field){.name = "fps", .text = texts[i]}, 1, 240, &rate, &error));
        assert_contains(error.text, "a rate from 1 to 240");
    }
}
END_TEST

SUITE(format_frame_rate, a_rate_becomes_an_exact_fraction, anything_else_is_refused)
