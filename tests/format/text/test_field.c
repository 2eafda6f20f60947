/* Parsing single values. */
#include "format/text/field.h"
#include "support/suite.h"

START_TEST(a_decimal_comma_is_likely_only_between_digits_in_a_spaced_list_without_points)
{
    static const struct {
        const char *text;
        DecimalComma expected;
    } cases[] = {
        {"1 2 3", DECIMAL_COMMA_NONE},       {"1, 2, 3", DECIMAL_COMMA_NONE},
        {"1.5,2.5", DECIMAL_COMMA_NONE},     {"1,2,3", DECIMAL_COMMA_POSSIBLE},
        {"1.5,2 3", DECIMAL_COMMA_POSSIBLE}, {"1 ,5", DECIMAL_COMMA_POSSIBLE},
        {"1,5 2", DECIMAL_COMMA_LIKELY},     {"1,5 2 ,5", DECIMAL_COMMA_LIKELY},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ck_assert_msg(field_guess_decimal_comma(cases[i].text) == cases[i].expected, "%s",
                      cases[i].text);
}
END_TEST

SUITE(format_text_field,
      a_decimal_comma_is_likely_only_between_digits_in_a_spaced_list_without_points)
