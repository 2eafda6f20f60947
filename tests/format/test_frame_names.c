/* File name patterns for numbered frames. */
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

START_TEST(the_frame_number_replaces_the_placeholder)
{
    ck_assert_str_eq(name_of_frame_42("f%04d.png"), "f0042.png");
    ck_assert_str_eq(name_of_frame_42("%d"), "42");
    ck_assert_str_eq(name_of_frame_42("take#2/f###.png"), "take#2/f042.png");
    ck_assert_str_eq(name_of_frame_42("100%%-#.png"), "100%-42.png");
    ck_assert_str_eq(name_of_frame_42("still.png"), "still.png");
}
END_TEST

START_TEST(other_printf_conversions_are_refused)
{
    static const char *const patterns[] = {"%s", "%n", "%d-%d", "#-#", "a%", "%999d", "%-4d", ""};
    for (int i = 0; i < COUNT_OF(patterns); i++)
        ck_assert_str_eq(name_of_frame_42(patterns[i]), "refused");
}
END_TEST

SUITE(format_frame_names, the_frame_number_replaces_the_placeholder,
      other_printf_conversions_are_refused)
