/* term/detect/pending.h: keeps account of what the terminal has been asked, and passes on its answers. */
#ifndef EELTANK_TERM_DETECT_PENDING_H
#define EELTANK_TERM_DETECT_PENDING_H
#include "term/input/decoder.h"
#include "term/detect/query.h"
#include "term/pacing.h"

typedef struct {
    Abilities abilities;
    Inquiry inquiry;
    Link link;
    double began_at;
    bool answers;   /* it has answered something */
    int fences_due; /* asked and not yet answered */
    /* The inquiry measures the round trip, also on a link that is never pinged. */
    double round_asked_at; /* when its latest round was sent */
    double least_trip;     /* seconds that its quickest round took */
    /* Where frames carry no pings, fences serve as a heartbeat. */
    double heartbeat_at;     /* when the last was sent */
    double unanswered_since; /* when the first was sent since any answer; 0 if none was */
} Dialogue;

/* With its abilities presumed already, asks the first questions. `kbit` is as for link_create(). */
void dialogue_begin(Dialogue *dialogue, int kbit);
/* Returns whether a round of the inquiry has ended, so that abilities may have changed, and the
 * next round may have blanked INQUIRY_ROW. */
bool dialogue_hear(Dialogue *dialogue, const char *reply);
/* Recovers from lost answers. To be called often, but only when all that has come has been heard.
 */
void dialogue_tend(Dialogue *dialogue);
/* After dialogue_conclude(): asks again whatever that cut short. */
void dialogue_resume(Dialogue *dialogue);
/* Whether a terminal that used to answer has stopped. It holds only after dialogue_tend(). */
bool dialogue_is_silent(const Dialogue *dialogue);
/* Waits, but not for long, until no answer is still to come, and reads any paste to its end. A
 * terminal that is not `reachable` is asked nothing. */
void dialogue_conclude(Dialogue *dialogue, Decoder *decoder, bool reachable);
#endif
