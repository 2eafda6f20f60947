/* The command line: help, exit codes, and the check and trace commands. */
#include <unistd.h>

#include "format/assets.h"
#include "support/program.h"
#include "support/suite.h"

START_TEST(help_and_version_go_to_standard_output)
{
    static const char *const cases[][2] = {
        {"--help", "render"},      {"play --help", "--display"}, {"render -h", "--samples"},
        {"help trace", "--every"}, {"check --help", "FILE..."},  {"--version", "eeltank 0."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = run_program(cases[i][0]);
        ck_assert_int_eq(outcome.status, 0);
        assert_contains(outcome.out, cases[i][1]);
    }
}
END_TEST

START_TEST(the_help_names_every_built_in_scene)
{
    const char *choices = strstr(run_program("play --help").out, "--scene ");
    for (const Asset *asset = BUILT_IN_SCENES; asset->name; asset++)
        ck_assert_msg(strstr(choices, asset->name) &&
                          strstr(choices, asset->name) < strchr(choices, '\n'),
                      "%s is not named", asset->name);
}
END_TEST

START_TEST(wrong_usage_gets_one_line_and_status_2)
{
    assert_refused("paly", 2, "did you mean \"play\"?");
    assert_refused("trace --sede 3", 2, "did you mean \"--seed\"?");
    assert_refused("trace --seed", 2, "--seed needs a value");
    assert_refused("trace --seed=4294967296", 2, "expected an integer");
    assert_refused("trace --size 9x9", 2, "trace does not take --size");
    assert_refused("trace a.eel extra", 2, "does not expect \"extra\"");
    assert_refused("trace --set eel.sped=3", 2, "did you mean \"speed\"?");
    assert_refused("trace --set speed=3", 2, "SECTION.KEY=VALUE");
    assert_refused("trace --set plant.fern.generations=40", 2, "limit");
    assert_refused("play --colors 255", 2, "did you mean \"256\"?");
    assert_refused("trace --set fish.rde.count=9", 2, "did you mean \"red\"?");
    assert_refused("trace --set model.wreck.file=chest --set model.wreek.size=3", 2,
                   "did you mean \"wreck\"?");
    assert_refused("--seed 3 play", 2, "a command goes before its options");
    assert_refused("check", 2, "needs a file");
}
END_TEST

START_TEST(a_failure_gets_one_line_and_status_1)
{
    write_text("bad.ini", "[eel]\nspeed = fast\n");
    assert_refused("trace --scene bad.ini", 1, "eeltank: bad.ini:2: speed is \"fast\"");
    assert_refused("trace --scene clasic", 1, "did you mean \"classic\"?");
    assert_refused("trace --scene .", 1, "cannot read");
    assert_refused("trace --keys none.txt", 1, "none.txt: cannot read");
    assert_refused("play --set eel.count=0", 1, "no eel");
    assert_refused("play", 1, "ssh -t");
}
END_TEST

START_TEST(check_describes_good_scenes_and_goes_on_after_a_bad_one)
{
    write_text("bad.ini", "[nonsense]\n");
    const Outcome outcome = run_program("check bad.ini original");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.errors, "bad.ini:1:");
    assert_contains(outcome.out, "\nplant fern: 6263 symbols, 1488 branches\n");
}
END_TEST

START_TEST(trace_gives_the_stage_and_then_each_nth_tick)
{
    write_text("keys", "0 +climb\n");
    const Outcome outcome =
        run_program("trace --scene original --seed 7 --ticks 70 --every 30 --keys keys");
    assert_contains(
        outcome.out,
        "{\"version\":1,\"seed\":7,\"tick_rate\":60,\"tank\":[35.0000,25.0000,50.0000]");
    assert_contains(outcome.out, "\n{\"tick\":0,\"state\":\"playing\",\"eels\":[{\"name\":\"you\","
                                 "\"eaten\":0,\"body\":[[17.5000,7.0500,25.0000,1.0000],");
    assert_contains(outcome.out,
                    "{\"id\":0,\"species\":\"red\",\"at\":[17.5000,8.1500,12.9000],\"velocity\":[");
    const char *last = strstr(outcome.out, "\n{\"tick\":60,");
    ck_assert_ptr_nonnull(last);
    ck_assert_str_eq(strchr(last + 1, '\n'), "\n");
    ck_assert_double_gt(strtod(strstr(last, "[[17.5000,") + 10, NULL), 11);
}
END_TEST

START_TEST(the_seed_of_a_scene_is_used_unless_another_is_given)
{
    assert_contains(run_program("trace --ticks 0 --set scene.seed=77").out, "\"seed\":77,");
    assert_contains(run_program("trace --ticks 0 --set scene.seed=77 --seed 1").out, "\"seed\":1,");
}
END_TEST

START_TEST(a_full_disk_is_an_error)
{
    if (!exists("/dev/full")) {
        report_skip("there is no /dev/full");
        return;
    }
    ck_assert_int_eq(run_program_into("trace", "/dev/full").status, 1);
    ck_assert_int_eq(run_program_into("render --size 64x36 -o -", "/dev/full").status, 1);
}
END_TEST

START_TEST(endless_and_oversized_files_are_refused_by_their_limits)
{
    ck_assert_int_eq(symlink("/dev/zero", "endless.obj"), 0);
    assert_refused("check endless.obj", 1, "endless.obj: is larger than the limit of 16 MiB");
    write_text("huge.obj", "");
    ck_assert_int_eq(truncate("huge.obj", 300L << 20), 0);
    assert_refused("check huge.obj", 1, "huge.obj: is larger than the limit of 256 MiB");
    write_text("circle.ini", "[scene]\nextends = circle.ini\n");
    assert_refused("check circle.ini", 1, "circle.ini:2: extends is");
}
END_TEST

START_TEST(check_knows_settings_key_scripts_and_shots_by_their_contents)
{
    write_text("a.ini", "# Mine.\n[ Display ]\nfps = fast\n");
    assert_refused("check a.ini", 1, "a.ini:3: fps is");
    write_text("b.txt", "1 +climb\n2 -clmb\n");
    assert_refused("check b.txt", 1, "b.txt:2: the action is");
    write_text("c.txt", "0 iso\n2 yaw=far\n");
    assert_refused("check c.txt", 1, "c.txt:2: yaw is");
}
END_TEST

START_TEST(check_gives_the_time_of_a_bite)
{
    write_text("meal.ini", "[eel]\nat = 10 12 17\nbite = 20\n[fish.a]\ncount = 1\nprey = yes\n"
                           "at = 14 12 17\n");
    ck_assert_int_eq(run_program("trace --scene meal.ini --ticks 40 --record meal.eel").status, 0);
    const char *bite = strstr(run_program("check meal.eel").out, "    0.02 s: bite at 14.");
    ck_assert_ptr_nonnull(bite);
    ck_assert_ptr_null(strstr(strchr(bite, '\n'), "bite"));
}
END_TEST

SUITE(program_command_line, check_gives_the_time_of_a_bite,
      check_knows_settings_key_scripts_and_shots_by_their_contents,
      the_help_names_every_built_in_scene, help_and_version_go_to_standard_output,
      wrong_usage_gets_one_line_and_status_2, a_failure_gets_one_line_and_status_1,
      check_describes_good_scenes_and_goes_on_after_a_bad_one,
      trace_gives_the_stage_and_then_each_nth_tick,
      the_seed_of_a_scene_is_used_unless_another_is_given, a_full_disk_is_an_error,
      endless_and_oversized_files_are_refused_by_their_limits)
