/* One table of options drives the parser, the help text and the defaults from config.ini. */
#include "app/options.h"

#include <limits.h>
#include <pwd.h>
#include <stddef.h>
#include <string.h>
#include <unistd.h>

#include "app/daily.h"
#include "app/notices.h"
#include "base/text.h"
#include "base/workers.h"
#include "format/scene/load.h"
#include "format/text/field.h"
#include "raster/raster.h"
#include "world/mode/mode.h"
#include "world/scene.h"

enum { MAX_SIDE = 8192, MAX_START_SECONDS = 86400 };

typedef enum {
    FLAG,
    TEXT,
    OPTIONAL_TEXT,
    TEXTS,
    NUMBER,
    CHOICE,
    SIZE,
    FRAMES,
    PART,
    RATE,
    TIME
} ValueKind;

typedef struct {
    const char *name, *value; /* `value` is the placeholder in the help. */
    unsigned group;           /* One or more OptionGroup bits. */
    ValueKind kind;
    size_t offset;
    int low, high;
    const char *help;
} Option;

/* clang-format off */
#define AT(member) offsetof(Options, member)
static const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", "PATTERN", OPTIONS_RENDER, TEXT, AT(output), 0, 0,
        "also -o: f%04d.png, a .mp4, .webm or .gif, or - for stdout"},
    [OPTION_FRAMES] = {"--frames", "N|A:B", OPTIONS_RENDER, FRAMES, 0, 0, MAX_FRAME,
        "render N frames, or A to B-1 (default 1, or a whole film)"},
    [OPTION_SIZE] = {"--size", "WxH", OPTIONS_RENDER, SIZE, 0, 1, MAX_SIDE,
        "set the size in pixels (default 1280x720)"},
    [OPTION_SAMPLES] = {"--samples", "N", OPTIONS_RENDER, NUMBER, AT(samples), 1,
        RASTER_MAX_SAMPLES, "antialias with NxN samples (default 2, or 3 if small)"},
    [OPTION_PART] = {"--part", "K/N", OPTIONS_RENDER, PART, 0, 1, MAX_FRAME,
        "render only the Kth of N parts of the frames"},
    [OPTION_LOOP] = {"--loop", "", OPTIONS_RENDER, FLAG, AT(loop), 0, 0,
        "fade the end into the start"},
    [OPTION_HUD] = {"--hud", "", OPTIONS_RENDER, FLAG, AT(hud), 0, 0,
        "draw the score and the markers too"},
    [OPTION_SHOTS] = {"--shots", "FILE", OPTIONS_RENDER, TEXT, AT(shots), 0, 0,
        "move the camera with lines like \"4 yaw=60 zoom=3\""},
    [OPTION_START] = {"--start", "SECONDS", OPTIONS_RENDER, TIME, AT(start_tick), 0,
        MAX_START_SECONDS, "start at this time in the game, also given as M:SS"},
    [OPTION_DETAIL] = {"--detail", "", OPTIONS_RENDER, CHOICE, AT(detail), 0, 0,
        "use a terminal's look or a film's (default auto, by size)"},
    [OPTION_ALPHA] = {"--alpha", "", OPTIONS_RENDER, FLAG, AT(alpha), 0, 0,
        "make everything around the tank transparent"},
    [OPTION_DEPTH] = {"--depth", "PATTERN", OPTIONS_RENDER, TEXT, AT(depth), 0, 0,
        "write depth too, as 16-bit grey PNG; near is dark"},
    [OPTION_AUDIO] = {"--audio", "[FILE.wav]", OPTIONS_RENDER, OPTIONAL_TEXT, AT(audio), 0, 0,
        "add sound to a film, or write it to FILE.wav"},
    [OPTION_RESUME] = {"--resume", "", OPTIONS_RENDER, FLAG, AT(resume), 0, 0,
        "draw only the frames that are missing or damaged"},
    [OPTION_FORCE] = {"--force", "", OPTIONS_RENDER, FLAG, AT(force), 0, 0,
        "replace files that exist"},
    [OPTION_TICKS] = {"--ticks", "N", OPTIONS_TRACE, NUMBER, AT(ticks), 0, INT_MAX,
        "stop at tick N, at 60 a second (default 600, or the end)"},
    [OPTION_EVERY] = {"--every", "N", OPTIONS_TRACE, NUMBER, AT(every), 1, INT_MAX,
        "print only every Nth tick"},
    [OPTION_SAVER] = {"--saver", "", OPTIONS_WATCH, FLAG, AT(saver), 0, 0,
        "exit on any key or click"},
    [OPTION_SAVE] = {"--save", "FILE", OPTIONS_WATCH, TEXT, AT(save), 0, 0,
        "save edits here (default tank-1.ini, or the next number)"},
    [OPTION_SCENE] = {"--scene", "classic|reef|pit|race|arena|original|FILE", OPTIONS_WORLD, TEXT,
        AT(scene), 0, 0, "use a built-in scene or a scene file"},
    [OPTION_SEED] = {"--seed", "N", OPTIONS_WORLD, NUMBER, AT(seed), INT_MIN, INT_MAX,
        "generate the tank from this seed"},
    [OPTION_SET] = {"--set", "SECTION.KEY=VALUE", OPTIONS_WORLD | OPTIONS_REPLAY, TEXTS,
        AT(settings), 0, 0, "change a scene's key, or a recording's camera; repeatable"},
    [OPTION_MODE] = {"--mode", "", OPTIONS_WORLD, CHOICE, AT(mode), 0, 0,
        "override the scene's mode"},
    [OPTION_DAILY] = {"--daily", "", OPTIONS_WORLD, FLAG, AT(daily), 0, 0,
        "play today's run, which is the same for everyone"},
    [OPTION_KEYS] = {"--keys", "FILE", OPTIONS_SCRIPT, TEXT, AT(keys), 0, 0,
        "steer with a script of lines like \"1.5 +climb\""},
    [OPTION_RECORD] = {"--record", "FILE", OPTIONS_RECORD, TEXT, AT(record), 0, 0,
        "record the game, to replay, render or trace"},
    [OPTION_FPS] = {"--fps", "N", OPTIONS_DRAWING, RATE, AT(frame_rate), 1, 240,
        "set the frame rate, such as 29.97 (default 30; watch 20)"},
    [OPTION_CAMERA] = {"--camera", "", OPTIONS_DRAWING, CHOICE, AT(camera), 0, 0,
        "view isometrically (default), from the eel, or freely"},
    [OPTION_STYLE] = {"--style", "", OPTIONS_DRAWING, CHOICE, AT(style), 0, 0,
        "draw smoothly (default), cel-shaded, or dithered"},
    [OPTION_PALETTE] = {"--palette", "", OPTIONS_DRAWING, CHOICE, AT(palette), 0, 0,
        "colorblind makes prey pale blue and hazards orange"},
    [OPTION_THREADS] = {"--threads", "N", OPTIONS_DRAWING, NUMBER, AT(threads), 1, MAX_WORKERS,
        "draw with N threads (default one for each processor)"},
    [OPTION_DISPLAY] = {"--display", "", OPTIONS_TERMINAL, CHOICE, AT(display.display),
        0, 0, "choose how the picture is shown (default auto)"},
    [OPTION_BANDWIDTH] = {"--bandwidth", "KBIT", OPTIONS_TERMINAL, NUMBER, AT(display.bandwidth), 8,
        10000000, "limit output to KBIT kbit/s, and do not measure the link"},
    [OPTION_LAYOUT] = {"--layout", "", OPTIONS_TERMINAL, CHOICE, AT(layout), 0, 0,
        "choose a preset of keys (default qwerty)"},
    [OPTION_COLORS] = {"--colors", "", OPTIONS_TERMINAL, CHOICE, AT(display.colors), 0, 0,
        "choose the colour depth (default auto)"},
    [OPTION_SOUND] = {"--sound", "", OPTIONS_SOUND, CHOICE, AT(sound), 0, 0,
        "use the terminal's bell or an audio player (default off)"},
    [OPTION_NAME] = {"--name", "NAME", OPTIONS_PLAYER, TEXT, AT(name), 0, 0,
        "name your eel and your scores (default your login)"},
    [OPTION_SPECTATE] = {"--spectate", "", OPTIONS_JOIN, FLAG, AT(spectate), 0, 0,
        "watch without an eel"},
    [OPTION_SCORES] = {"--scores", "FILE", OPTIONS_SCORES, TEXT, AT(scores), 0, 0,
        "use a shared score file in place of your own"},
    [OPTION_KIOSK] = {"--kiosk", "", OPTIONS_KIOSK, FLAG, AT(kiosk), 0, 0,
        "restrict the game for visitors who share a login"},
    [OPTION_IDLE] = {"--idle", "SECONDS", OPTIONS_KIOSK, NUMBER, AT(idle), 1, 86400,
        "exit after this long without a key (default 300 in a kiosk)"},
};
/* clang-format on */

/* The names that each CHOICE option takes. */
static const char *const *const CHOICES[OPTION_COUNT] = {
    [OPTION_MODE] = MODE_NAMES,       [OPTION_CAMERA] = CAMERA_NAMES,
    [OPTION_STYLE] = ART_STYLE_NAMES, [OPTION_PALETTE] = SCHEME_NAMES,
    [OPTION_DISPLAY] = DISPLAY_NAMES, [OPTION_LAYOUT] = LAYOUT_NAMES,
    [OPTION_COLORS] = COLOR_NAMES,    [OPTION_SOUND] = SOUND_NAMES,
    [OPTION_DETAIL] = DETAIL_NAMES};

/* Returns what the option takes, such as "FILE" or "off|bell|auto". */
static Message placeholder_of(const Option *option)
{
    const char *const *choices = CHOICES[option - OPTIONS];
    Message message = message_format("%s", option->value);
    for (int i = 0; choices && choices[i]; i++)
        text_append(message.text, sizeof message.text, "%s%s", i > 0 ? "|" : "", choices[i]);
    return message;
}

/* Parses two integers with one of the `separators` between them. */
static bool parse_pair(const Option *option, const char *text, const char *separators, int *first,
                       int *second)
{
    char before[32];
    const size_t length = strcspn(text, separators);
    snprintf(before, sizeof before, "%.*s", (int)length, text);
    Error none;
    return text[length] && length < sizeof before &&
           field_int(&(Field){.name = "", .text = before}, option->low, option->high, first,
                     &none) &&
           field_int(&(Field){.name = "", .text = text + length + 1}, option->low, option->high,
                     second, &none);
}

static bool parse_frames(Options *options, const Option *option, const Field *field, Error *error)
{
    options->first_frame = 0;
    if (!strchr(field->text, ':'))
        return field_int(field, 1, option->high, &options->end_frame, error);
    return (parse_pair(option, field->text, ":", &options->first_frame, &options->end_frame) &&
            options->first_frame < options->end_frame) ||
           field_error(field, error, "A:B, with A from 0 and B above it, up to %d", option->high);
}

/* Parses seconds, or minutes and seconds such as "1:07.5", into the nearest tick. */
static bool parse_time(const Option *option, const Field *field, int *tick, Error *error)
{
    const char *colon = strchr(field->text, ':');
    const Message before =
        message_format("%.*s", colon ? (int)(colon - field->text) : 1, colon ? field->text : "0");
    int minutes = 0;
    float seconds = 0;
    if (!field_int(&(Field){.name = "", .text = before.text}, 0, option->high / 60 - 1, &minutes,
                   error) ||
        !field_float(&(Field){.name = "", .text = colon ? colon + 1 : field->text}, 0,
                     colon ? 60 : (float)option->high, &seconds, error))
        return field_error(field, error, "seconds from 0 to %d, such as 67.5 or 1:07.5",
                           option->high);
    *tick = (int)lrint((60.0 * minutes + (double)seconds) * TICK_RATE);
    return true;
}

static bool parse_value(Options *options, const Option *option, Field field, Error *error)
{
    const char *text = field.text;
    void *out = (char *)options + option->offset;
    switch (option->kind) {
    case FLAG:
        return *(bool *)out = true;
    case TEXT:
    case OPTIONAL_TEXT:
        *(const char **)out = text;
        return *text || field_error(&field, error, "%s", option->value);
    case TEXTS:
        LIST_APPEND(*(ArgumentList *)out, text);
        return true;
    case NUMBER:
        return field_int(&field, option->low, option->high, out, error);
    case CHOICE:
        return field_choice(&field, CHOICES[option - OPTIONS], out, error);
    case SIZE:
        return parse_pair(option, text, "xX", &options->width, &options->height) ||
               field_error(&field, error, "a size such as 1280x720, each side from 1 to %d",
                           option->high);
    case PART:
        return (parse_pair(option, text, "/", &options->part, &options->parts) &&
                options->part <= options->parts) ||
               field_error(&field, error, "K/N, with K from 1 to N");
    case FRAMES:
        return parse_frames(options, option, &field, error);
    case RATE:
        if (!frame_rate_parse(&field, option->low, option->high, out, error))
            return false;
        options->fps = frame_rate_rounded(options->frame_rate);
        return true;
    case TIME:
        return parse_time(option, &field, out, error);
    }
    return false;
}

static const Option *find_option(const char *name, unsigned groups, const char *command,
                                 Error *error)
{
    Suggestion suggestion = suggestion_begin(name);
    suggestion_consider(&suggestion, "--help");
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const bool taken = option->group & groups;
        if (strcmp(option->name, name) == 0) {
            if (!taken)
                error_at(error, NO_LOCATION, "%s does not take %s; see its --help", command, name);
            return taken ? option : NULL;
        }
        if (taken)
            suggestion_consider(&suggestion, option->name);
    }
    error_at(error, NO_LOCATION, "unknown option \"%s\"%s", name,
             suggestion.advice[0] ? suggestion.advice : "; try --help");
    return NULL;
}

/* Parses "--name value" or "--name=value", and leaves `*arguments` at the last one that it used. */
static bool parse_option(Options *options, unsigned groups, const char *command, char ***arguments,
                         Error *error)
{
    const char *argument = **arguments;
    const char *attached = strchr(argument, '=');
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    const Option *option =
        find_option(strcmp(name, "-o") == 0 ? "--output" : name, groups, command, error);
    if (!option)
        return false;
    options->given |= UINT64_C(1) << (option - OPTIONS);
    if (option->kind == FLAG)
        return attached ? error_at(error, NO_LOCATION, "%s takes no value", name)
                        : parse_value(options, option, (Field){NO_LOCATION, name, ""}, error);
    const char *next = (*arguments)[1];
    const bool has_value = attached || (next && strncmp(next, "--", 2) != 0);
    if (option->kind == OPTIONAL_TEXT && (!has_value || (!attached && strcmp(next, "-o") == 0))) {
        *(const char **)((char *)options + option->offset) = "";
        return true;
    }
    if (!has_value)
        return error_at(error, NO_LOCATION, "%s needs a value: %s", name,
                        placeholder_of(option).text);
    return parse_value(options, option,
                       (Field){NO_LOCATION, name, attached ? attached + 1 : *++*arguments}, error);
}

static bool apply_daily(Options *options, Error *error)
{
    if (options_given(options, OPTION_SEED))
        return error_at(error, NO_LOCATION, "--daily chooses the seed, and cannot go with --seed");
    if (options->mode >= 0 && options->mode != MODE_RUN)
        return error_at(error, NO_LOCATION, "--daily is a run, and cannot go with --mode %s",
                        MODE_NAMES[options->mode]);
    options->mode = MODE_RUN;
    return true;
}

bool options_parse(Options *options, unsigned groups, const char *command, char **arguments,
                   Error *error)
{
    *options = (Options){.scene = "classic",
                         .seed = 1,
                         .mode = -1,
                         .frame_rate = {30, 1},
                         .fps = 30,
                         .threads = workers_default_count(),
                         .width = 1280,
                         .height = 720,
                         .end_frame = 1,
                         .part = 1,
                         .parts = 1,
                         .ticks = 600,
                         .every = 1};
    for (bool only_files = false; *arguments; arguments++) {
        const char *argument = *arguments;
        if (only_files || argument[0] != '-') {
            if (!(groups & OPTIONS_FILES) && !(groups & OPTIONS_ONE_FILE && !options->files.count))
                return error_at(
                    error, NO_LOCATION, "%s does not expect \"%.80s\"; %s", command, argument,
                    strcmp(command, "eeltank") == 0 ? "a command goes before its options"
                                                    : "see its --help");
            LIST_APPEND(options->files, argument);
        } else if (strcmp(argument, "--") == 0) {
            only_files = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            options->help = true;
        } else if (!parse_option(options, groups, command, &arguments, error)) {
            return false;
        }
    }
    return !options->daily || apply_daily(options, error);
}

bool options_set_default(Options *options, const Field *field, Error *error)
{
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name + 2, field->name) == 0) {
            Options unused = {0};
            Options *target = options->given >> i & 1 ? &unused : options;
            options->given |= UINT64_C(1) << i;
            return parse_value(target, &OPTIONS[i], *field, error);
        }
    }
    return error_at(error, field->location, "there is no option --%s", field->name);
}

bool options_given(const Options *options, OptionId id)
{
    return options->given >> id & 1;
}

const char *option_name(OptionId id)
{
    return OPTIONS[id].name;
}

const char *options_player_name(const Options *options)
{
    if (options->name)
        return options->name;
    const struct passwd *user = getpwuid(getuid());
    const char *login = user ? user->pw_name : getenv("LOGNAME");
    return login ? login : "";
}

void options_release(Options *options)
{
    free(options->files.items);
    free(options->config.items);
    free(options->settings.items);
}

void options_print_help(FILE *out, unsigned groups)
{
    enum { COLUMN = 20 };
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        if (!(option->group & groups))
            continue;
        const int used = fprintf(out, "  %s %s", option->name, placeholder_of(option).text);
        fprintf(out, "%s%*s%s\n", used < COLUMN ? "" : "\n", used < COLUMN ? COLUMN - used : COLUMN,
                "", option->help);
    }
    fprintf(out, "  %-*s%s\n", COLUMN - 2, "--help", "also -h: print this help");
}

const char *options_scene(const Options *options, int mode)
{
    const char *own = mode >= 0 ? mode_rules((Mode)mode)->default_scene : NULL;
    return own && !options_given(options, OPTION_SCENE) ? own : options->scene;
}

Status options_load_scene(const Options *options, const char *source, Scene *scene,
                          ModelStore *models, Error *error)
{
    if (!scene_load(scene, models, source, error))
        return STATUS_FAILED;
    if (options->mode >= 0)
        scene->mode = (Mode)options->mode;
    if (!scene_override(scene, models, options->settings.items, options->settings.count, error))
        return STATUS_BAD_USAGE;
    return STATUS_DONE;
}

int32_t options_seed(const Options *options, const Scene *scene, int32_t otherwise)
{
    if (options->daily)
        return daily_seed(time(NULL));
    if (options_given(options, OPTION_SEED))
        return options->seed;
    return scene->seed.given ? scene->seed.value : otherwise;
}

ArtStyle options_style(const Options *options, const Scene *scene)
{
    return options_given(options, OPTION_STYLE) ? options->style : scene->camera.style;
}
