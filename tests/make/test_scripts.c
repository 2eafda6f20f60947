/* The build's scripts, run against mocks of other systems' tools. */
#include <sys/stat.h>

#include "support/suite.h"

static void write_tool(const char *name, const char *script)
{
    char path[64], text[256];
    snprintf(path, sizeof path, "tools/%s", name);
    snprintf(text, sizeof text, "#!/bin/sh\n%s\n", script);
    mkdir("tools", 0755);
    write_text(path, text);
    ck_assert_int_eq(chmod(path, 0755), 0);
}

/* Runs a command in the project's folder, with $HOME as the test's. Returns what it printed. */
static char *output_of(const char *command)
{
    char line[512];
    setenv("PROJECT", project_path("."), 1);
    snprintf(line, sizeof line, "cd \"$PROJECT\" && { %s; } >\"$HOME/output\" 2>&1", command);
    const int status = system(line);
    char *output = read_text("output", NULL);
    ck_assert_msg(status == 0, "%.600s", output);
    return output;
}

START_TEST(assets_are_embedded_in_decimal_where_od_pads_with_zeros)
{
    write_tool("od", "echo ' 091 010 000 100'");
    char *source = output_of("PATH=$HOME/tools:$PATH sh src/make/embed.sh TABLE Makefile");
    assert_contains(source, " 91, 10, 0, 100,");
    free(source);
}
END_TEST

/* What `make deps` runs for an ordinary user with no compiler, given only that package manager. */
static void assert_deps_runs(const char *sign, const char *manager, const char *expected)
{
    free(output_of("rm -rf \"$HOME/tools\""));
    write_tool("id", "echo 1000");
    write_tool("sudo", "");
    write_tool(sign, "");
    write_tool(manager, "");
    char *output =
        output_of("for tool in sh mkdir sed tr; do"
                  "  ln -s \"$(command -v $tool)\" \"$HOME/tools\"; done;"
                  "CC=none LIBRARIES= ISAL= PATH=$HOME/tools sh src/make/deps.sh \"$HOME/build\"");
    assert_contains(output, expected);
    free(output);
}

START_TEST(deps_knows_each_package_manager_and_which_need_root)
{
    assert_deps_runs("zypper", "zypper",
                     "+ sudo zypper --non-interactive install gcc ncurses-devel");
    assert_deps_runs("xbps-install", "xbps-install", "+ sudo xbps-install -Sy gcc ncurses-devel");
    assert_deps_runs("port", "port", "+ sudo port -N install");
    assert_deps_runs("termux-info", "pkg", "+ pkg install -y clang ncurses libpng zlib check");
}
END_TEST

START_TEST(deps_tries_isal_but_succeeds_without_it)
{
    assert_deps_runs("apt-get", "apt-get", "+ sudo apt-get install -y libisal-dev");
    write_tool("sudo", "[ \"$4\" != libisal-dev ]");
    char *output =
        output_of("CC=none LIBRARIES= ISAL= PATH=$HOME/tools sh src/make/deps.sh \"$HOME/build\"");
    assert_contains(output, "ISA-L was not installed");
    free(output);
    output = output_of(
        "CC=none LIBRARIES= ISAL=no PATH=$HOME/tools sh src/make/deps.sh \"$HOME/build\"");
    ck_assert_ptr_null(strstr(output, "libisal-dev"));
    free(output);
}
END_TEST

START_TEST(check_prints_a_line_for_each_suite_and_ends_with_the_total)
{
    write_tool("run-tests", "echo 'Running suite(s): x'; case $CK_RUN_SUITE in\n"
                            "good) echo '100%: Checks: 3, Failures: 0, Errors: 0' ;;\n"
                            "bad) echo '50%: Checks: 4, Failures: 1, Errors: 1'\n"
                            "  echo a.c:7:F: wrong; exit 1 ;;\n"
                            "*) exit 9 ;; esac");
    char *output = output_of("EMULATOR= CK_RUN_SUITE=good sh src/make/check.sh \"$HOME/tools\"");
    ck_assert_str_eq(output, "good: 3 passed, 0 failed\n3 passed, 0 failed\n");
    free(output);
    output = output_of(
        "! EMULATOR= CK_RUN_SUITE='good bad crashed' sh src/make/check.sh \"$HOME/tools\"");
    assert_contains(output, "bad: 2 passed, 2 failed\n    a.c:7:F: wrong\n");
    assert_contains(output, "crashed: 0 passed, 1 failed\n");
    assert_contains(output, "These suites failed: bad crashed\n5 passed, 3 failed\n");
    free(output);
}
END_TEST

/* Prints each source that the design page names but that does not exist. */
START_TEST(the_design_page_names_only_files_that_exist)
{
    char *missing =
        output_of("tr ' ' '\\n' <man/eeltank-design.7 | grep '/.*\\.[ch]$' | while read f;"
                  "do [ -f $f ] || [ -f src/$f ] || [ -f include/$f ] || echo $f; done");
    ck_assert_str_eq(missing, "");
    free(missing);
}
END_TEST

SUITE(make_scripts, the_design_page_names_only_files_that_exist,
      assets_are_embedded_in_decimal_where_od_pads_with_zeros,
      deps_knows_each_package_manager_and_which_need_root, deps_tries_isal_but_succeeds_without_it,
      check_prints_a_line_for_each_suite_and_ends_with_the_total)
