#include <sys/stat.h>

#include "app/config.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"
#include "term/input/decoder.h"

static void configure(const char *text)
{
    mkdir(".config", 0700);
    mkdir(".config/eeltank", 0700);
    write_text(".config/eeltank/config.ini", text);
}

START_TEST(a_file_of_the_first_format_opens_whole_and_the_command_line_wins)
{
    char *text = read_text(project_path("tests/fixtures/config-1.ini"), NULL);
    configure(text);
    free(text);
    char fps[] = "--fps=50";
    Options options;
    Error error = {""};
    ck_assert(options_parse(&options, ~0U, "play", (char *[]){fps, NULL}, &error));
    ck_assert_msg(config_load(&options, &error), "%s", error.text);
    ck_assert(options.display.display == DISPLAY_ASCII && options.display.colors == COLORS_16);
    ck_assert(options.fps == 50 && options.display.bandwidth == 900 &&
              options.palette == SCHEME_COLORBLIND);
    const KeyCode expected[] = {'f',  'h', CODE_UP, CODE_DOWN, 'i', 'k', 'j', 'l', CODE_TAB, ' ',
                                0xe9, '#', 'x',     'v',       '8', '2', '4', '6', '9',      '3'};
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert_uint_eq(options.bindings.keys[i], expected[i]);
    /* Later actions want keys that it has taken, and get others. */
    for (Action action = 0; action < ACTION_COUNT; action++)
        ck_assert_int_eq(bindings_action(&options.bindings, options.bindings.keys[action]), action);
    options_release(&options);
}
END_TEST

static Action action_of_sequence(const Bindings *bindings, const char *bytes)
{
    Decoder decoder = {0};
    TermEvent input = {0};
    while (*bytes)
        input = decoder_feed(&decoder, (uint8_t)*bytes++);
    return bindings_action(bindings, input.key.code);
}

START_TEST(a_key_of_another_script_acts_as_its_base_key_unless_it_is_bound_itself)
{
    configure("[keys]\nlunge = ф\npause = ก\n");
    Options options;
    Error error = {""};
    ck_assert(options_parse(&options, ~0U, "play", (char *[]){NULL}, &error));
    ck_assert_msg(config_load(&options, &error), "%s", error.text);
    const Bindings *bindings = &options.bindings;
    ck_assert_int_eq(action_of_sequence(bindings, "\033[1094::119u"), ACTION_CLIMB);
    ck_assert_int_eq(action_of_sequence(bindings, "\033[1092::97u"), ACTION_LUNGE);
    ck_assert_int_eq(action_of_sequence(bindings, "ก"), ACTION_PAUSE);
    ck_assert_int_eq(action_of_sequence(bindings, "\033[1592:1567:47;2u"), ACTION_HELP);
    ck_assert_int_eq(action_of_sequence(bindings, "\033[39::113u"), ACTION_NONE);
    ck_assert_str_eq(bindings_key_name(bindings, ACTION_PAUSE).text, "ก");
    options_release(&options);
}
END_TEST

START_TEST(no_layout_gives_a_key_two_actions)
{
    SourceLocation everywhere[ACTION_COUNT];
    for (int i = 0; i < ACTION_COUNT; i++)
        everywhere[i] = (SourceLocation){"layout", 0};
    for (KeyLayout layout = 0; layout <= LAYOUT_VI; layout++) {
        Bindings bindings = bindings_of_layout(layout);
        Error error = {""};
        ck_assert_msg(bindings_resolve_conflicts(&bindings, everywhere, &error), "%s", error.text);
        ck_assert_int_eq(bindings_action(&bindings, CODE_LEFT), ACTION_GO_LEFT);
    }
}
END_TEST

START_TEST(each_fault_is_named_with_its_line_and_spares_other_commands)
{
    static const char *const cases[][2] = {
        {"[keys]\nclimb = q", "config.ini:2: Q is also the key for quit"},
        {"[keys]\nclmb = i", "did you mean \"climb\"?"},
        {"[keys]\nclimb = shift", "config.ini:2: climb is \"shift\"; expected one character"},
        {"[keys]\nclimb =", "expected one character"},
        {"[keys]\nlayout = azert", "did you mean \"azerty\"?"},
        {"[display]\n\ncolours = 16", "config.ini:3: the key is \"colours\""},
        {"[display]\nfps = 0", "config.ini:2: fps is \"0\""},
        {"[player]\nsound = loud", "config.ini:2: sound is \"loud\"; expected off, bell or auto"},
        {"[dispaly]", "did you mean \"display\"?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        configure(cases[i][0]);
        assert_refused("play", 1, cases[i][1]);
    }
    ck_assert_int_eq(run_program("trace --ticks 0").status, 0);
}
END_TEST

START_TEST(the_help_shows_the_keys_in_force_and_they_work)
{
    configure("[keys]\nlayout = azerty\npause = m\nlunge = c\n");
    Pty *pty = pty_start("play");
    pty_await(pty, "Z/S depth");
    pty_type(pty, "qM");
    pty_await(pty, "M resumes");
    pty_type(pty, "?");
    pty_await(pty, "Q D ");
    pty_type(pty, "x");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_close(pty);
}
END_TEST

SUITE(app_config, a_file_of_the_first_format_opens_whole_and_the_command_line_wins,
      no_layout_gives_a_key_two_actions,
      each_fault_is_named_with_its_line_and_spares_other_commands,
      the_help_shows_the_keys_in_force_and_they_work,
      a_key_of_another_script_acts_as_its_base_key_unless_it_is_bound_itself)
