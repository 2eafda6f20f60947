/* support/suite.h: what every test file includes. */
#ifndef EELTANK_SUPPORT_SUITE_H
#define EELTANK_SUPPORT_SUITE_H
#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

Suite *suite_of(const char *name, const TTest *const *tests, int count);

/* tests/world/eel/test_eel.c ends with SUITE(world_eel_eel, its, tests), and the build finds it. */
#define SUITE(name, ...)                                \
    Suite *name##_suite(void);                          \
    Suite *name##_suite(void)                           \
    {                                                   \
        const TTest *const tests[] = {__VA_ARGS__};     \
        return suite_of(#name, tests, COUNT_OF(tests)); \
    }

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part), "\"%.600s\" lacks \"%s\"", text, part)

/* Says why a test cannot run on this system. The test should then return. */
void report_skip(const char *why);

/* Each test runs in an empty folder of its own. These are from where the tests were started. */
const char *program_path(void);
const char *project_path(const char *relative);

void write_text(const char *path, const char *text);
/* The caller frees it. `size` may be NULL. */
char *read_text(const char *path, size_t *size);
#endif
