/* run-tests PROGRAM: runs every suite. CK_RUN_SUITE=world_eel_eel runs just that one. */
#include <ftw.h>
#include <unistd.h>

#include "base/file.h"
#include "support/suite.h"

#define EACH_SUITE(name) Suite *name##_suite(void);
#include "suites.h"
#undef EACH_SUITE

static char program[2 * PATH_SIZE];
static char project[PATH_SIZE];
static char scratch[PATH_SIZE];

const char *program_path(void)
{
    return program;
}

const char *project_path(const char *relative)
{
    static char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", project, relative);
    return path;
}

void report_skip(const char *why)
{
    printf("Skipped %s: %s\n", tcase_name(), why);
    fflush(stdout);
}

void write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

char *read_text(const char *path, size_t *size)
{
    Bytes bytes = {0};
    Error error;
    ck_assert_msg(file_read(path, 1 << 28, &bytes, &error), "%s", error.text);
    if (size)
        *size = (size_t)bytes.count;
    bytes_append(&bytes, "", 1);
    return (char *)bytes.items;
}

static void enter_own_folder(void)
{
    char folder[PATH_SIZE + 16];
    snprintf(folder, sizeof folder, "%s/XXXXXX", scratch);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    setenv("HOME", folder, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

Suite *suite_of(const char *name, const TTest *const *tests, int count)
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 900); /* unoptimized and emulated, some take minutes */
    tcase_add_checked_fixture(all, enter_own_folder, NULL);
    for (int i = 0; i < count; i++)
        tcase_add_test(all, tests[i]);
    suite_add_tcase(suite, all);
    return suite;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/eeltank-XXXXXX", temporary ? temporary : "/tmp");
    if (argc != 2 || !getcwd(project, sizeof project) || !mkdtemp(scratch)) {
        fputs("usage: run-tests PROGRAM, from the project's folder, with a writable TMPDIR\n",
              stderr);
        return EXIT_FAILURE;
    }
    snprintf(program, sizeof program, "%s", argv[1][0] == '/' ? argv[1] : project_path(argv[1]));

    SRunner *runner = srunner_create(NULL);
#define EACH_SUITE(name) srunner_add_suite(runner, name##_suite());
#include "suites.h"
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
