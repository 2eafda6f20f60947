/* app/options.h: parses and validates the command line. */
#ifndef EELTANK_APP_OPTIONS_H
#define EELTANK_APP_OPTIONS_H
#include <stdio.h>

#include "app/input/bindings.h"
#include "base/file.h"
#include "draw/view.h"
#include "format/frame_rate.h"
#include "term/options.h"

/* Each option belongs to a group, and each command takes some of the groups. */
typedef enum {
    OPTIONS_WORLD = 1 << 0,
    OPTIONS_SCRIPT = 1 << 1,
    OPTIONS_DRAWING = 1 << 2,
    OPTIONS_TERMINAL = 1 << 3,
    OPTIONS_RENDER = 1 << 4,
    OPTIONS_TRACE = 1 << 5,
    OPTIONS_WATCH = 1 << 6,
    OPTIONS_FILES = 1 << 7, /* Any number of operands. */
    OPTIONS_PLAYER = 1 << 8,
    OPTIONS_SCORES = 1 << 9,
    OPTIONS_ONE_FILE = 1 << 10, /* At most one operand: a recording, or an address. */
    OPTIONS_RECORD = 1 << 11,
    OPTIONS_SOUND = 1 << 12,
    OPTIONS_KIOSK = 1 << 13,
    OPTIONS_JOIN = 1 << 14,
    OPTIONS_REPLAY = 1 << 15,
} OptionGroup;

/* Names a row of the option table in options.c. --help lists the options in this order. */
/* clang-format off */
typedef enum {
    OPTION_OUTPUT, OPTION_FRAMES, OPTION_SIZE, OPTION_SAMPLES, OPTION_PART, OPTION_LOOP, OPTION_HUD,
    OPTION_SHOTS, OPTION_START, OPTION_DETAIL, OPTION_ALPHA, OPTION_DEPTH,
    OPTION_AUDIO, OPTION_RESUME, OPTION_FORCE, OPTION_TICKS, OPTION_EVERY, OPTION_SAVER,
    OPTION_SAVE, OPTION_SCENE, OPTION_SEED, OPTION_SET, OPTION_MODE, OPTION_DAILY, OPTION_KEYS,
    OPTION_RECORD, OPTION_FPS,
    OPTION_CAMERA, OPTION_STYLE, OPTION_PALETTE, OPTION_THREADS, OPTION_DISPLAY,
    OPTION_BANDWIDTH, OPTION_LAYOUT, OPTION_COLORS, OPTION_SOUND, OPTION_NAME, OPTION_SPECTATE,
    OPTION_SCORES, OPTION_KIOSK, OPTION_IDLE, OPTION_COUNT
} OptionId;
/* clang-format on */

typedef enum { SOUND_OFF, SOUND_BELL, SOUND_AUTO } SoundOption;
static const char *const SOUND_NAMES[] = {
    [SOUND_OFF] = "off", [SOUND_BELL] = "bell", [SOUND_AUTO] = "auto", NULL};

enum { MAX_FRAME = 10000000 };

typedef LIST_OF(const char *) ArgumentList;

/* The values of all options. Strings point into the program's arguments, or into `config`. */
typedef struct {
    uint64_t given; /* One bit for each OptionId; see options_given(). */
    bool help;
    ArgumentList files;
    Bytes config; /* The text of config.ini. */

    const char *scene, *keys, *record;
    int seed;
    ArgumentList settings;
    int mode;   /* A Mode, or -1 to keep the scene's. */
    bool daily; /* It implies that `mode` is MODE_RUN. */

    FrameRate frame_rate;
    int fps; /* The nearest whole frame rate, which paces a terminal. */
    int threads;
    ColorScheme palette;
    ArtStyle style;
    CameraKind camera;
    DisplayOptions display;
    KeyLayout layout;
    Bindings bindings; /* config_load() sets them. */

    const char *name, *scores;
    SoundOption sound;
    bool spectate, kiosk;
    int idle; /* Seconds without input until the session ends; 0 for no limit. */

    const char *save;
    bool saver;

    const char *output, *depth, *shots;
    const char *audio; /* It is empty if --audio has no value. */
    int start_tick;
    Detail detail;
    int width, height, samples; /* With 0 samples, the size decides how many. */
    int first_frame, end_frame;
    int part, parts;
    bool hud, force, resume, loop, alpha;

    int ticks, every;
} Options;

/* Parses `arguments`, which end in NULL, and accepts only options of the given OptionGroup bits.
 * Call options_release() even if this fails. */
bool options_parse(Options *options, unsigned groups, const char *command, char **arguments,
                   Error *error);
/* Sets the option --NAME from a field called NAME, unless the command line has set it. The field is
 * validated either way. */
bool options_set_default(Options *options, const Field *field, Error *error);
/* Returns whether the command line or config.ini set the option. */
bool options_given(const Options *options, OptionId id);
/* Returns the option as it is typed, such as "--fps". */
const char *option_name(OptionId id);

/* Returns --name, or else the login name. It is not sanitized, and may be empty. */
const char *options_player_name(const Options *options);
void options_release(Options *options);
void options_print_help(FILE *out, unsigned groups);

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_USAGE } Status;

/* Returns --scene, or else the default scene of `mode`, which is a Mode or -1. */
const char *options_scene(const Options *options, int mode);
/* Loads a scene and applies --mode and --set. Release the store even if this fails. */
Status options_load_scene(const Options *options, const char *source, Scene *scene,
                          ModelStore *models, Error *error);
/* Returns the seed of --daily or --seed, or else the scene's seed, or else `otherwise`. */
int32_t options_seed(const Options *options, const Scene *scene, int32_t otherwise);

/* Returns --style, or else the scene's style. */
ArtStyle options_style(const Options *options, const Scene *scene);
#endif
