/* eeltank: steer an eel through a fish tank, in a terminal. eeltank-design(7) is the map. */
#include <signal.h>
#include <string.h>

#include "app/command/command.h"
#include "app/config.h"
#include "app/loop.h"
#include "base/cleanup.h"
#include "base/maths.h"
#include "base/text.h"

#define VERSION "0.2.0"

typedef struct {
    const char *name, *usage, *summary;
    unsigned groups;
    Status (*run)(const Options *options, Error *error);
    const Screen *screen; /* A command without `run` starts the main loop with this screen. */
} Command;

enum {
    IN_TERMINAL = OPTIONS_DRAWING | OPTIONS_TERMINAL | OPTIONS_SOUND | OPTIONS_KIOSK,
    LIVE = IN_TERMINAL | OPTIONS_WORLD | OPTIONS_RECORD | OPTIONS_PLAYER | OPTIONS_SCORES,
    HEADLESS = OPTIONS_WORLD | OPTIONS_RECORD | OPTIONS_SCRIPT | OPTIONS_ONE_FILE,
};

static const Command MENU = {"eeltank", "", "", LIVE, .screen = &SCREEN_MENU};

static const Command COMMANDS[] = {
    {"play", "[OPTION]...", "Play at once: eat the red fish and grow.", LIVE, .run = command_play},
    {"watch", "[OPTION]...", "Watch, feed and edit the aquarium; ? shows the keys.",
     LIVE | OPTIONS_WATCH, .screen = &SCREEN_WATCH},
    {"race", "[OPTION]...", "Bet on a race of four eels, or ride one.", LIVE,
     .screen = &SCREEN_RACE},
    {"replay", "[RECORDING] [OPTION]...", "Play back a recording, or your last game.",
     IN_TERMINAL | OPTIONS_ONE_FILE | OPTIONS_PLAYER | OPTIONS_REPLAY, .screen = &SCREEN_REPLAY},
    {"serve", "[ADDRESS] [OPTION]...", "Run a tank for others to join.",
     OPTIONS_ONE_FILE | OPTIONS_WORLD | OPTIONS_RECORD, .run = command_serve},
    {"join", "[ADDRESS] [OPTION]...", "Swim in a shared tank.",
     IN_TERMINAL | OPTIONS_ONE_FILE | OPTIONS_RECORD | OPTIONS_PLAYER | OPTIONS_JOIN,
     .run = command_join},
    {"scores", "[OPTION]...", "Print the best times and the best runs.", OPTIONS_SCORES,
     .run = command_scores},
    {"render", "[RECORDING] [OPTION]... -o PATTERN",
     "Write the tank as PNG frames or a film; needs no terminal.",
     HEADLESS | OPTIONS_DRAWING | OPTIONS_RENDER, .run = command_render},
    {"trace", "[RECORDING] [OPTION]...", "Print the simulation as JSON Lines.",
     HEADLESS | OPTIONS_TRACE, .run = command_trace},
    {"probe", "[OPTION]...", "Say what the terminal can do, and show a test card.",
     OPTIONS_TERMINAL, .run = command_probe},
    {"check", "FILE...", "Validate scenes, models, recordings, scripts and settings.",
     OPTIONS_FILES, .run = command_check},
};

static void print_help(const Command *command)
{
    if (command == &MENU) {
        puts("usage: eeltank [COMMAND] [OPTION]...\n\n"
             "Steer an eel through a fish tank. With no command, it opens the menu.\n");
        for (int i = 0; i < COUNT_OF(COMMANDS); i++)
            printf("  %-8s%s\n", COMMANDS[i].name, COMMANDS[i].summary);
        puts("\nEach command has its own --help.\n");
    } else {
        printf("usage: eeltank %s %s\n\n%s\n\n", command->name, command->usage, command->summary);
    }
    options_print_help(stdout, command->groups);
    if (command == &MENU)
        puts("  --version         print the version");
    puts("\nThe manual is eeltank(6). See also eeltank-filming(7), eeltank-hosting(7),\n"
         "eeltank-scene(5) and eeltank-trace(5).");
}

static const Command *find_command(const char *name, Error *error)
{
    Suggestion suggestion = suggestion_begin(name);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].name, name) == 0)
            return &COMMANDS[i];
        suggestion_consider(&suggestion, COMMANDS[i].name);
    }
    error_at(error, NO_LOCATION, "unknown command \"%.80s\"%s", name,
             suggestion.advice[0] ? suggestion.advice : "; try eeltank --help");
    return NULL;
}

static Status run(char **arguments, Error *error)
{
    if (arguments[0] && strcmp(arguments[0], "--version") == 0) {
        puts("eeltank " VERSION);
        return STATUS_DONE;
    }
    const bool wants_help = arguments[0] && strcmp(arguments[0], "help") == 0;
    arguments += wants_help;
    const Command *command =
        arguments[0] && arguments[0][0] != '-' ? find_command(*arguments++, error) : &MENU;
    if (!command)
        return STATUS_BAD_USAGE;

    Options options;
    Status status = STATUS_DONE;
    if (!options_parse(&options, command->groups, command->name, arguments, error))
        status = STATUS_BAD_USAGE;
    else if (wants_help || options.help)
        print_help(command);
    else if ((command->groups & (OPTIONS_TERMINAL | OPTIONS_SCORES)) &&
             !config_load(&options, error))
        status = STATUS_FAILED;
    else if (command == &MENU && options.daily)
        status = command_play(&options, error);
    else
        status = command->run ? command->run(&options, error)
                              : loop_run(&options, command->screen, error);
    options_release(&options);
    return status;
}

int main(int argc, char **argv)
{
    /* Exceeding the file size limit then fails the write, and does not kill the process. */
    signal(SIGXFSZ, SIG_IGN);
    cleanup_install();
    memory_use_one_arena();
    Error error = {""};
    Status status = run(argv + (argc > 0), &error);
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_from_errno(&error, "standard output", "write");
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE && error.text[0])
        report(&error);
    return (int)status;
}
