/* The manual and the program's --help agree. */
#include "app/options.h"
#include "support/program.h"
#include "support/suite.h"

static bool has_entry(const char *page, const char *option)
{
    char *text = read_text(project_path(page), NULL);
    bool found = false;
    /* In mdoc, the macro Fl supplies an option's first dash. */
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        const char *at = strstr(line, option + 1);
        found |= strncmp(line, ".It Fl ", 7) == 0 && at && strchr(" ", at[strlen(option + 1)]);
    }
    free(text);
    return found;
}

START_TEST(every_option_has_an_entry_in_the_manual)
{
    static const char *const pages[] = {"man/eeltank.6", "man/eeltank-filming.7",
                                        "man/eeltank-hosting.7", "man/eeltank-trace.5"};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        bool found = false;
        for (int i = 0; i < COUNT_OF(pages); i++)
            found |= has_entry(pages[i], option_name(id));
        ck_assert_msg(found, "no page describes %s", option_name(id));
    }
}
END_TEST

START_TEST(the_help_fits_in_80_columns)
{
    static const char *const commands[] = {"--help",      "watch --help",  "replay --help",
                                           "join --help", "render --help", "trace --help"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = run_program(commands[i]);
        assert_contains(outcome.out, "usage:");
        for (const char *line = outcome.out; *line; line += strcspn(line, "\n") + 1)
            ck_assert_msg(strcspn(line, "\n") <= 80, "this line is too long: %.80s", line);
    }
}
END_TEST

SUITE(program_manual, every_option_has_an_entry_in_the_manual, the_help_fits_in_80_columns)
