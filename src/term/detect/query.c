#include "term/detect/query.h"

#include <string.h>

#include "base/maths.h"

enum { MAX_NUMBERS = 24, ANY = -1, SIXEL_FEATURE = 4, KEY_RELEASES_FLAG = 2 };

/* A terminal, by the first two numbers of its secondary device attributes. */
typedef struct {
    const char *name;
    int kind, least_version, most_version;
    ColorDepth colors; /* that it is known to have */
    bool delicate, multiplexer;
} Model;

/* tmux would take 24-bit colour, but may have to reduce it, and does that less well than we do. */
/* clang-format off */
static const Model MODELS[] = {
    {"tmux",                  84, 0,    ANY,  COLORS_256,  true,  true},
    {"GNU screen",            83, 0,    ANY,  COLORS_16,   true,  true},
    {"mosh",                   1, 10,   10,   COLORS_256,  true,  true},
    {"Terminal.app",           1, 95,   95,   COLORS_256,  true,  false},
    {"PuTTY or ConEmu",        0, 136,  136,  COLORS_256,  true,  false},
    {"Konsole or QTerminal",   0, 115,  115,  COLORS_TRUE, true,  false},
    {"Windows Terminal",       0, 10,   10,   COLORS_TRUE, false, false},
    {"a VTE terminal",        65, 5400, ANY,  COLORS_TRUE, false, false},
    {"a VTE terminal",        61, 7000, ANY,  COLORS_TRUE, false, false},
};
/* clang-format on */

typedef struct {
    int of[MAX_NUMBERS];
    int count;
} Numbers;

/* Whether the reply is `start`, some numbers, and `end`. */
static bool parse(const char *reply, const char *start, const char *end, Numbers *numbers)
{
    if (strncmp(reply, start, strlen(start)) != 0)
        return false;
    *numbers = (Numbers){.count = 1};
    for (reply += strlen(start); *reply && strchr("0123456789;:", *reply); reply++) {
        int *number = &numbers->of[numbers->count - 1];
        if (*reply <= '9')
            *number = int_min(10 * *number + (*reply - '0'), 1000000);
        else if (numbers->count < MAX_NUMBERS)
            numbers->count++;
    }
    return strcmp(reply, end) == 0;
}

bool query_is_fence_reply(const char *reply)
{
    Numbers numbers;
    return parse(reply, "[?", "c", &numbers);
}

static const char *questions_of(const CapabilityQuery *inquiry, const Capabilities *abilities)
{
    switch (inquiry->round) {
    case ROUND_IDENTITY:
        return !abilities->ansi ? NULL : abilities->basic ? "" : "\033[>c";
    case ROUND_FEATURES:
        if (!inquiry->identified || inquiry->prints_unknown_queries || abilities->multiplexed)
            return NULL;
        /* A colour set and read back; synchronized output; kitty keys; the size of a cell. */
        return "\033[38;2;1;2;3m\033P$qm\033\\\033[?2026$p\033[?u\033[16t";
    case ROUND_GRAPHICS:
        /* Several print this one, but none that has kitty's keys. */
        if (abilities->kitty_keys)
            return "\033_Gi=7700,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
        return abilities->sixel ? "\033[?1;1;0S\033[?2;4;0S" : NULL;
    default:
        return NULL;
    }
}

bool query_send_round(CapabilityQuery *inquiry, const Capabilities *abilities, Bytes *out)
{
    if (inquiry->round < ROUND_DONE)
        inquiry->round++;
    const char *questions = questions_of(inquiry, abilities);
    if (!questions) {
        inquiry->round = ROUND_DONE;
        return false;
    }
    /* In case anything does print, it is concealed, and then wiped. The top row is no use for
     * this: a report of the cursor's place there looks like a function key. */
    bytes_append_text(out, "\0337\033[2;1H\033[8m");
    /* In UTF-8 this moves the cursor one column, and otherwise two. */
    if (inquiry->round == ROUND_IDENTITY && abilities->utf8_possible)
        bytes_append_text(out, "é\033[6n");
    bytes_append_text(out, questions);
    bytes_append_text(out, "\033[m\033[2;1H\033[K\0338" FENCE);
    return true;
}

static void raise_colors(Capabilities *abilities, ColorDepth colors)
{
    if (abilities->colors != COLORS_NONE && colors < abilities->colors)
        abilities->colors = colors;
}

static void identify(CapabilityQuery *inquiry, Capabilities *abilities, int kind, int version)
{
    const Model *model = MODELS;
    while (model < MODELS + COUNT_OF(MODELS) &&
           !(model->kind == kind && version >= model->least_version &&
             (model->most_version == ANY || version <= model->most_version)))
        model++;
    inquiry->identified = true;
    if (model == MODELS + COUNT_OF(MODELS))
        return;
    abilities->model = model->name;
    inquiry->prints_unknown_queries = model->delicate;
    inquiry->multiplexer = model->multiplexer;
    if (model->colors == COLORS_16 && abilities->colors == COLORS_TRUE)
        abilities->colors = COLORS_256;
    raise_colors(abilities, model->colors);
}

static void hear_graphics_limit(Capabilities *abilities, const int numbers[])
{
    const bool granted = numbers[1] == 0;
    if (granted && numbers[0] == 1 && numbers[2] >= 2)
        abilities->sixel_colors = numbers[2];
    if (granted && numbers[0] == 2 && numbers[2] >= 64 && numbers[3] >= 64) {
        abilities->sixel_width = numbers[2];
        abilities->sixel_height = numbers[3];
    }
}

void query_parse_reply(CapabilityQuery *inquiry, Capabilities *abilities, const char *reply)
{
    Numbers numbers;
    const int *n = numbers.of;
    if (parse(reply, "[?", "c", &numbers)) {
        for (int i = 1; i < numbers.count; i++)
            abilities->sixel |= n[0] > 60 && n[i] == SIXEL_FEATURE && !inquiry->multiplexer;
    } else if (parse(reply, "[>", "c", &numbers)) {
        identify(inquiry, abilities, n[0], n[1]);
    } else if (parse(reply, "[", "R", &numbers) && n[0] == QUERY_ROW + 1) {
        abilities->utf8 = abilities->utf8_possible && n[1] == 2;
    } else if (parse(reply, "[6;", "t", &numbers)) {
        capabilities_set_cell_size(abilities, n[1], n[0]);
    } else if (parse(reply, "[?", "S", &numbers)) {
        hear_graphics_limit(abilities, n);
    } else if (parse(reply, "[?2026;", "$y", &numbers)) {
        abilities->synchronized = n[0] == 1 || n[0] == 2;
    } else if (parse(reply, "[?", "u", &numbers)) {
        abilities->kitty_keys = true;
        abilities->key_releases = inquiry->keys_pushed && (n[0] & KEY_RELEASES_FLAG);
    } else if (strcmp(reply, "_Gi=7700;OK") == 0) {
        abilities->kitty_graphics = true;
    }

    /* Some will not read a colour back, but none is modern enough for these and lacks 24 bits. */
    const bool read_back = reply[0] == 'P' && (strstr(reply, ":1:2:3") || strstr(reply, ";1;2;3"));
    if (read_back || abilities->synchronized || abilities->kitty_keys)
        raise_colors(abilities, COLORS_TRUE);
}
