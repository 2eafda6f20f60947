/* term/detect/pending.h: sends the capability queries, tracks which are unanswered, and routes each
 * reply to term/detect/query.h or to the pacer. It also notices when the terminal falls silent.
 * Times are in seconds. */
#ifndef EELTANK_TERM_DETECT_PENDING_H
#define EELTANK_TERM_DETECT_PENDING_H
#include "term/detect/query.h"
#include "term/input/decoder.h"
#include "term/pacing.h"

typedef struct {
    Capabilities capabilities;
    CapabilityQuery query;
    Pacer pacer;
    double began_at;
    bool has_answered; /* The terminal has answered at least one fence. */
    int fences_due;    /* how many fences have been sent and not yet answered */
    /* The rounds of queries measure the round trip, even on a link that is never pinged. */
    double round_asked_at; /* when the latest round was sent */
    double min_round_trip; /* how long the quickest round took */
    /* Where frames carry no pings, fences serve as a heartbeat. */
    double heartbeat_at;     /* when the last heartbeat was sent */
    double unanswered_since; /* when the oldest unanswered one was sent, or 0 */
} PendingQueries;

/* Creates the pacer and sends the first queries. `pending->capabilities` must already be filled
 * from the environment. `kbit` is as for pacer_create(). */
void pending_begin(PendingQueries *pending, int kbit);
/* Handles one reply. Returns whether it ended a round of queries, in which case the capabilities
 * may have changed, and the next round may have blanked QUERY_ROW. */
bool pending_on_reply(PendingQueries *pending, const char *reply);
/* Sends heartbeats and recovers from lost replies. Call it often, but only when all waiting input
 * has been read. */
void pending_check_timeouts(PendingQueries *pending);
/* Repeats the round of queries that pending_drain() cut short, if there was one. */
void pending_resume(PendingQueries *pending);
/* Returns whether a terminal that used to answer has stopped. The result is valid only after
 * pending_check_timeouts(). */
bool pending_is_silent(const PendingQueries *pending);
/* Waits a limited time for the outstanding replies, and reads any paste to its end. A terminal that
 * is not `reachable` is sent no query. */
void pending_drain(PendingQueries *pending, Decoder *decoder, bool reachable);
#endif
