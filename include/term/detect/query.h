/* term/detect/query.h: builds the queries for capability detection and parses the replies, since
 * SSH does not pass on what a terminal can do. It does no input or output.
 *
 * Some terminals print a query that they do not know. So the queries go in rounds, each riskier
 * than the last, and each sent only to a terminal whose replies so far show that it is safe. A
 * round ends with FENCE. */
#ifndef EELTANK_TERM_DETECT_QUERY_H
#define EELTANK_TERM_DETECT_QUERY_H
#include "base/file.h"
#include "term/detect/known.h"

/* A fence is a request for the primary device attributes (DA1), which every terminal that answers
 * at all will answer. Replies come in order, so its reply shows that no earlier one is still
 * due. */
#define FENCE "\033[c"

/* These push and pop kitty's keyboard flags, which report every key as an escape sequence, with its
 * release, its shifted and base-layout keys, and its text. The query that follows the push shows
 * which flags took effect. */
#define KITTY_KEYS_PUSH "\033[>31u\033[?u"
#define KITTY_KEYS_POP "\033[<u"

/* Queries may leave marks on this row, counted from 0, and then blank it. */
enum { QUERY_ROW = 1 };

typedef enum {
    ROUND_NONE,
    ROUND_IDENTITY,
    ROUND_FEATURES,
    ROUND_GRAPHICS,
    ROUND_SHARED_MEMORY,
    ROUND_DONE
} QueryRound;

/* The progress of detection. A zeroed CapabilityQuery has not begun. */
typedef struct {
    QueryRound round;
    bool identified;   /* The terminal has sent its secondary device attributes. */
    int kind, version; /* the first two numbers of those attributes */
    unsigned traits;   /* the TerminalTrait flags that it is known to have */
    bool kitty_forced; /* The user asked for kitty's graphics, so the query is worth its risk. */
    const char *shared_pixel; /* the name of a shared memory object of one RGB pixel, or NULL */
    bool keys_pushed;         /* KITTY_KEYS_PUSH has been sent, and not yet undone. */
} CapabilityQuery;

/* Appends the next round's queries to `out`, and returns false if no round is left. Call it at the
 * start, and then whenever a fence is answered. */
bool query_send_round(CapabilityQuery *query, const Capabilities *capabilities, Bytes *out);
/* Updates `capabilities` from one reply, which is in the form of TermEvent.reply. */
void query_parse_reply(CapabilityQuery *query, Capabilities *capabilities, const char *reply);
bool query_is_fence_reply(const char *reply);
#endif
