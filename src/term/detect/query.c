/* term/detect/query.c: the escape sequences of each round of capability detection, and the parsing
 * of their replies. */
#include "term/detect/query.h"

#include <string.h>

#include "base/maths.h"
#include "term/display/kitty.h"

enum { MAX_NUMBERS = 24, SIXEL_FEATURE = 4, KEY_RELEASES_FLAG = 2 };

#define KITTY_QUERY "\033_Gi=7700,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define SIXEL_LIMITS_QUERY "\033[?1;1;0S\033[?2;4;0S"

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
        if (!query->identified || (query->traits & TRAIT_PRINTS_QUERIES) ||
            capabilities->multiplexed)
            return NULL;
        /* These set a 24-bit colour and read it back (DECRQSS), and then ask about synchronized
         * output (DECRQM), kitty's keyboard protocol, the size of a cell, and the terminal's name
         * and version (XTVERSION). */
        return "\033[38;2;1;2;3m\033P$qm\033\\\033[?2026$p\033[?u\033[16t\033[>q";
    case ROUND_GRAPHICS:
        /* Several terminals print the kitty graphics query, but none that has kitty's keys. */
        if (capabilities->kitty_keys ||
            (query->kitty_forced && !(query->traits & TRAIT_FALSE_KITTY)) ||
            (query->traits & TRAIT_KITTY_GRAPHICS))
            return capabilities->sixel ? KITTY_QUERY SIXEL_LIMITS_QUERY : KITTY_QUERY;
        return capabilities->sixel ? SIXEL_LIMITS_QUERY : NULL;
    case ROUND_SHARED_MEMORY:
        return query->shared_pixel ? "" : NULL;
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
    if (query->round == ROUND_SHARED_MEMORY)
        kitty_append_shared("i=7699,s=1,v=1,a=q,f=24,", query->shared_pixel, 3, out);
    bytes_append_text(out, "\033[m\033[2;1H\033[K\0338" FENCE);
    return true;
}

static void raise_colors(Capabilities *capabilities, ColorDepth colors)
{
    if (capabilities->colors != COLORS_NONE && colors < capabilities->colors)
        capabilities->colors = colors;
}

static void identify(CapabilityQuery *query, Capabilities *capabilities, const KnownTerminal *known)
{
    if (!known)
        return;
    capabilities->model = known->name;
    capabilities->glyphs = known->glyphs;
    capabilities->short_glyphs = known->traits & TRAIT_SHORT_GLYPHS;
    query->traits |= known->traits;
    /* GNU screen has 256 colours only if it was built with them, as TERM then says. */
    if (!(known->traits & TRAIT_NO_MORE_COLORS))
        raise_colors(capabilities, known->colors);
    else if (capabilities->colors < known->colors)
        capabilities->colors = known->colors;
}

/* The first number is the terminal's class, and the rest are its features. A VT100 has options in
 * their place, but only one. */
static void parse_primary_attributes(CapabilityQuery *query, Capabilities *capabilities,
                                     const char *reply, const ReplyNumbers *numbers)
{
    if (query->round == ROUND_IDENTITY && query->identified)
        identify(query, capabilities, known_by_attributes(reply, query->kind, query->version));
    for (int i = numbers->values[0] > 60 ? 1 : 2; i < numbers->count; i++)
        capabilities->sixel |= numbers->values[i] == SIXEL_FEATURE;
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
        parse_primary_attributes(query, capabilities, reply, &numbers);
    } else if (match_reply(reply, "[>", "c", &numbers)) {
        query->identified = true;
        query->kind = n[0];
        query->version = n[1];
    } else if (strncmp(reply, "P>|", 3) == 0) {
        identify(query, capabilities, known_by_version(reply + 3));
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
    } else if (strcmp(reply, "_Gi=7699;OK") == 0) {
        capabilities->shared_memory = query->shared_pixel != NULL;
    }
    /* A multiplexer claims sixel whether or not the real terminal has it. */
    capabilities->smooth_sixel =
        capabilities->sixel &&
        (capabilities->synchronized || (query->traits & TRAIT_SMOOTH_SIXEL)) &&
        !(query->traits & TRAIT_MULTIPLEXER);

    /* Some terminals will not read a colour back, but all that have synchronized output or kitty's
     * keys also have 24-bit colour. */
    const bool read_back = reply[0] == 'P' && (strstr(reply, ":1:2:3") || strstr(reply, ";1;2;3"));
    if (read_back || capabilities->synchronized || capabilities->kitty_keys)
        raise_colors(capabilities, COLORS_TRUE);
}
