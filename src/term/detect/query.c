/* term/detect/query.c: the escape sequences of each round of capability detection, and the parsing
 * of their replies. */
#include "term/detect/query.h"

#include <string.h>

#include "base/maths.h"

enum { MAX_NUMBERS = 24, ANY = -1, SIXEL_FEATURE = 4, KEY_RELEASES_FLAG = 2 };

/* A terminal that is recognized by the first two numbers of its secondary device attributes
 * (DA2). */
typedef struct {
    const char *name;
    int kind, min_version, max_version;
    ColorDepth colors; /* the depth that it is known to have */
    bool prints_unknown_queries, multiplexer;
} KnownTerminal;

/* tmux accepts 24-bit colour, but may have to quantize it, and does that less well than
 * term/output/palette.h. */
/* clang-format off */
static const KnownTerminal KNOWN_TERMINALS[] = {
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
    int values[MAX_NUMBERS];
    int count;
} ReplyNumbers;

/* Returns whether the reply consists of `start`, some numbers, and `end`. */
static bool match_reply(const char *reply, const char *start, const char *end,
                        ReplyNumbers *numbers)
{
    if (strncmp(reply, start, strlen(start)) != 0)
        return false;
    *numbers = (ReplyNumbers){.count = 1};
    for (reply += strlen(start); *reply && strchr("0123456789;:", *reply); reply++) {
        int *number = &numbers->values[numbers->count - 1];
        if (*reply <= '9')
            *number = int_min(10 * *number + (*reply - '0'), 1000000);
        else if (numbers->count < MAX_NUMBERS)
            numbers->count++;
    }
    return strcmp(reply, end) == 0;
}

bool query_is_fence_reply(const char *reply)
{
    ReplyNumbers numbers;
    return match_reply(reply, "[?", "c", &numbers);
}

static const char *queries_of_round(const CapabilityQuery *query, const Capabilities *capabilities)
{
    switch (query->round) {
    case ROUND_IDENTITY:
        return !capabilities->ansi ? NULL : capabilities->basic ? "" : "\033[>c";
    case ROUND_FEATURES:
        if (!query->identified || query->prints_unknown_queries || capabilities->multiplexed)
            return NULL;
        /* These set a 24-bit colour and read it back (DECRQSS), and then ask about synchronized
         * output (DECRQM), kitty's keyboard protocol, and the size of a cell. */
        return "\033[38;2;1;2;3m\033P$qm\033\\\033[?2026$p\033[?u\033[16t";
    case ROUND_GRAPHICS:
        /* Several terminals print the kitty graphics query, but none that has kitty's keys. */
        if (capabilities->kitty_keys)
            return "\033_Gi=7700,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
        return capabilities->sixel ? "\033[?1;1;0S\033[?2;4;0S" : NULL;
    default:
        return NULL;
    }
}

bool query_send_round(CapabilityQuery *query, const Capabilities *capabilities, Bytes *out)
{
    if (query->round < ROUND_DONE)
        query->round++;
    const char *queries = queries_of_round(query, capabilities);
    if (!queries) {
        query->round = ROUND_DONE;
        return false;
    }
    /* Anything that does print is concealed, and then erased. The top row cannot be used, because a
     * cursor position report from there looks like a function key. */
    bytes_append_text(out, "\0337\033[2;1H\033[8m");
    /* This moves the cursor one column on a UTF-8 terminal, and two on any other. */
    if (query->round == ROUND_IDENTITY && capabilities->utf8_possible)
        bytes_append_text(out, "é\033[6n");
    bytes_append_text(out, queries);
    bytes_append_text(out, "\033[m\033[2;1H\033[K\0338" FENCE);
    return true;
}

static void raise_colors(Capabilities *capabilities, ColorDepth colors)
{
    if (capabilities->colors != COLORS_NONE && colors < capabilities->colors)
        capabilities->colors = colors;
}

static void identify(CapabilityQuery *query, Capabilities *capabilities, int kind, int version)
{
    query->identified = true;
    const KnownTerminal *model = KNOWN_TERMINALS;
    while (model->kind != kind || version < model->min_version ||
           (model->max_version != ANY && version > model->max_version))
        if (++model == KNOWN_TERMINALS + COUNT_OF(KNOWN_TERMINALS))
            return;
    capabilities->model = model->name;
    query->prints_unknown_queries = model->prints_unknown_queries;
    query->multiplexer = model->multiplexer;
    if (model->colors == COLORS_16 && capabilities->colors == COLORS_TRUE)
        capabilities->colors = COLORS_256;
    raise_colors(capabilities, model->colors);
}

/* Reads an XTSMGRAPHICS reply: the item (1 for colours, 2 for size), a status, and the values. */
static void parse_sixel_limit(Capabilities *capabilities, const int numbers[])
{
    const bool granted = numbers[1] == 0;
    if (granted && numbers[0] == 1 && numbers[2] >= 2)
        capabilities->sixel_colors = numbers[2];
    if (granted && numbers[0] == 2 && numbers[2] >= 64 && numbers[3] >= 64) {
        capabilities->sixel_width = numbers[2];
        capabilities->sixel_height = numbers[3];
    }
}

void query_parse_reply(CapabilityQuery *query, Capabilities *capabilities, const char *reply)
{
    ReplyNumbers numbers;
    const int *n = numbers.values;
    if (match_reply(reply, "[?", "c", &numbers)) {
        for (int i = 1; i < numbers.count; i++)
            capabilities->sixel |= n[0] > 60 && n[i] == SIXEL_FEATURE && !query->multiplexer;
    } else if (match_reply(reply, "[>", "c", &numbers)) {
        identify(query, capabilities, n[0], n[1]);
    } else if (match_reply(reply, "[", "R", &numbers) && n[0] == QUERY_ROW + 1) {
        capabilities->utf8 = capabilities->utf8_possible && n[1] == 2;
    } else if (match_reply(reply, "[6;", "t", &numbers)) {
        capabilities_set_cell_size(capabilities, n[1], n[0]);
    } else if (match_reply(reply, "[?", "S", &numbers)) {
        parse_sixel_limit(capabilities, n);
    } else if (match_reply(reply, "[?2026;", "$y", &numbers)) {
        capabilities->synchronized = n[0] == 1 || n[0] == 2;
    } else if (match_reply(reply, "[?", "u", &numbers)) {
        capabilities->kitty_keys = true;
        capabilities->key_releases = query->keys_pushed && (n[0] & KEY_RELEASES_FLAG);
    } else if (strcmp(reply, "_Gi=7700;OK") == 0) {
        capabilities->kitty_graphics = true;
    }

    /* Some terminals will not read a colour back, but all that have synchronized output or kitty's
     * keys also have 24-bit colour. */
    const bool read_back = reply[0] == 'P' && (strstr(reply, ":1:2:3") || strstr(reply, ";1;2;3"));
    if (read_back || capabilities->synchronized || capabilities->kitty_keys)
        raise_colors(capabilities, COLORS_TRUE);
}
