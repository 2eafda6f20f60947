/* term/detect/pending.h: keeps account of what the terminal has been asked, and passes on its
 * answers. */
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
    bool has_answered; /* it has answered something */
    int fences_due;    /* asked and not yet answered */
    /* The inquiry measures the round trip, also on a link that is never pinged. */
    double round_asked_at; /* when its latest round was sent */
    double min_round_trip; /* seconds that its quickest round took */
    /* Where frames carry no pings, fences serve as a heartbeat. */
    double heartbeat_at;     /* when the last was sent */
    double unanswered_since; /* when the first was sent since any answer; 0 if none was */
} PendingQueries;

/* With its abilities presumed already, asks the first questions. `kbit` is as for pacer_create().
 */
void pending_begin(PendingQueries *dialogue, int kbit);
/* Returns whether a round of the inquiry has ended, so that abilities may have changed, and the
 * next round may have blanked QUERY_ROW. */
bool pending_on_reply(PendingQueries *dialogue, const char *reply);
/* Recovers from lost answers. To be called often, but only when all that has come has been heard.
 */
void pending_check_timeouts(PendingQueries *dialogue);
/* After pending_drain(): asks again whatever that cut short. */
void pending_resume(PendingQueries *dialogue);
/* Whether a terminal that used to answer has stopped. It holds only after pending_check_timeouts().
 */
bool pending_is_silent(const PendingQueries *dialogue);
/* Waits, but not for long, until no answer is still to come, and reads any paste to its end. A
 * terminal that is not `reachable` is asked nothing. */
void pending_drain(PendingQueries *dialogue, Decoder *decoder, bool reachable);
#endif
