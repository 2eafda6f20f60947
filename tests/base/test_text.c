#include "base/text.h"
#include "support/suite.h"

START_TEST(controls_and_broken_utf8_are_made_harmless)
{
    char text[] = "a\033[2J\n\xc2\x9b caf\xc3\xa9 \xff\xc0\x80\xe2\x96";
    text_make_printable(text);
    ck_assert_str_eq(text, "a?[2J??? caf\xc3\xa9 ?????");
    char unseen[] = {'a', '\xe2', '\x80', '\xae', 'z', '\xe2', '\x80', '\x8b', '\0'};
    text_make_printable(unseen);
    ck_assert_str_eq(unseen, "a???z???");
}
END_TEST

static const char *advice_for(const char *typed)
{
    static Suggestion suggestion;
    suggestion = suggestion_begin(typed);
    suggestion_consider(&suggestion, "--seed");
    suggestion_consider(&suggestion, "--set");
    suggestion_consider(&suggestion, "--samples");
    return suggestion.advice;
}

START_TEST(a_near_miss_gets_advice_and_a_wild_one_none)
{
    assert_contains(advice_for("--sede"), "--seed");
    assert_contains(advice_for("--smaples"), "--samples");
    assert_contains(advice_for("--sam"), "--samples");
    ck_assert_str_eq(advice_for("--volume"), "");
}
END_TEST

SUITE(base_text, controls_and_broken_utf8_are_made_harmless,
      a_near_miss_gets_advice_and_a_wild_one_none)
