/* Scripted key input for --keys. */
#include "format/key_script.h"
#include "support/suite.h"

START_TEST(keys_are_held_between_their_times_in_whatever_order_they_come)
{
    write_text("keys", "2 -climb\n# up\n1.5 +climb\n0 +right\n1 +lunge\n1 -lunge\n");
    KeyScript script;
    Error error;
    ck_assert(key_script_load(&script, "keys", &error));
    for (int tick = 0; tick < 200; tick++) {
        const Intent intent = key_script_intent(&script, tick);
        ck_assert_float_eq(intent.turn, -1);
        ck_assert_float_eq(intent.climb, tick >= 90 && tick < 120);
        ck_assert_int_eq(intent.lunge, tick == 60);
    }
    key_script_release(&script);
}
END_TEST

START_TEST(a_bad_line_is_named)
{
    static const char *const cases[][2] = {{"1 +left\n2 +clmb", "keys:2: the action is \"clmb\""},
                                           {"-1 +left", "keys:1: the time is \"-1\""},
                                           {"\n1 left", "keys:2: \"1 left\" should look like"},
                                           {"1", "should look like"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        KeyScript script;
        Error error;
        write_text("keys", cases[i][0]);
        ck_assert(!key_script_load(&script, "keys", &error));
        assert_contains(error.text, cases[i][1]);
        key_script_release(&script);
    }
}
END_TEST

SUITE(format_key_script, keys_are_held_between_their_times_in_whatever_order_they_come,
      a_bad_line_is_named)
