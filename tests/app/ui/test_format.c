/* Formatting times and plurals. */
#include "app/ui/format.h"
#include "support/suite.h"

START_TEST(seconds_carry_into_minutes_but_minutes_never_into_hours)
{
    const TimeText early = format_seconds(5);
    const TimeText late = format_seconds(3600);
    ck_assert_str_eq(early.text, "0:05");
    ck_assert_str_eq(late.text, "60:00");
}
END_TEST

START_TEST(tenths_are_never_rounded_up_to_a_second)
{
    const TimeText time = format_tenths(599);
    ck_assert_str_eq(time.text, "0:59.9");
}
END_TEST

START_TEST(only_one_is_singular)
{
    ck_assert_str_eq(plural_suffix(0), "s");
    ck_assert_str_eq(plural_suffix(1), "");
    ck_assert_str_eq(plural_suffix(2), "s");
}
END_TEST

SUITE(app_ui_format, seconds_carry_into_minutes_but_minutes_never_into_hours,
      tenths_are_never_rounded_up_to_a_second, only_one_is_singular)
