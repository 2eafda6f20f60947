/* term/detect/query.h: asks the terminal what it can do, since SSH does not pass that on.
 *
 * Some terminals print a question that they do not know. So the questions come in rounds, each
 * riskier than the last, and each asked only of a terminal whose answers so far show it can take
 * them. A round ends with FENCE, which every terminal that answers at all will answer. */
#ifndef EELTANK_TERM_DETECT_QUERY_H
#define EELTANK_TERM_DETECT_QUERY_H
#include "base/file.h"
#include "term/detect/capabilities.h"

#define FENCE "\033[c"

/* kitty's keyboard flags: every key as an escape sequence, with its release, its shifted and
 * base-layout keys, and its text. The query that follows shows which of them took effect. */
#define KITTY_KEYS_PUSH "\033[>31u\033[?u"
#define KITTY_KEYS_POP "\033[<u"

/* Questions may leave marks on this row, counted from 0, and then blank it. */
enum { QUERY_ROW = 1 };

typedef enum { ROUND_NONE, ROUND_IDENTITY, ROUND_FEATURES, ROUND_GRAPHICS, ROUND_DONE } QueryRound;

/* Zeroed, it has not begun. */
typedef struct {
    QueryRound round;
    bool identified;
    bool prints_unknown_queries; /* it is known to print what it does not understand, or to pass it
                                    on */
    bool multiplexer;            /* on one side of the link or the other */
    bool keys_pushed;            /* KITTY_KEYS_PUSH has been sent, and not yet undone. */
} CapabilityQuery;

/* Adds the next round's questions to `out`, unless it is done. To be called at the start, and then
 * whenever a fence is answered. Returns whether it asked anything. */
bool query_send_round(CapabilityQuery *inquiry, const Capabilities *abilities, Bytes *out);
/* `reply` is as term/decoder.h gives it. */
void query_parse_reply(CapabilityQuery *inquiry, Capabilities *abilities, const char *reply);
bool query_is_fence_reply(const char *reply);
#endif
