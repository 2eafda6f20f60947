#include "format/frame_names.h"
#include "support/suite.h"

static const char *name_of_frame_42(const char *pattern)
{
    static char path[PATH_SIZE];
    FrameNames names;
    Error error;
    if (!frame_names_parse(&names, &(Field){NO_LOCATION, "-o", pattern}, &error))
        return "refused";
    frame_names_format(&names, 42, path);
    return path;
}

START_TEST(a_number_goes_in_its_place)
{
    ck_assert_str_eq(name_of_frame_42("f%04d.png"), "f0042.png");
    ck_assert_str_eq(name_of_frame_42("%d"), "42");
    ck_assert_str_eq(name_of_frame_42("take#2/f###.png"), "take#2/f042.png");
    ck_assert_str_eq(name_of_frame_42("100%%-#.png"), "100%-42.png");
    ck_assert_str_eq(name_of_frame_42("still.png"), "still.png");
}
END_TEST

START_TEST(nothing_else_of_printf_is_let_through)
{
    static const char *const patterns[] = {"%s", "%n", "%d-%d", "#-#", "a%", "%999d", "%-4d", ""};
    for (int i = 0; i < COUNT_OF(patterns); i++)
        ck_assert_str_eq(name_of_frame_42(patterns[i]), "refused");
}
END_TEST

SUITE(format_frame_names, a_number_goes_in_its_place, nothing_else_of_printf_is_let_through)
