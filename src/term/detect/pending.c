#include "term/detect/pending.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/drain.h"
#include "term/signals.h"
#include "term/tty.h"

static const double NEARBY = 0.005; /* a round trip this short has crossed no link worth pacing */
static const double DRAIN_TIME = 1.5, LONGEST_DRAIN = 2.5;
static const double HEARTBEAT_INTERVAL = 0.3;
static const double SILENCE = 1.4; /* An answer this late means that the link is down. */

/* Without a first answer by then, the terminal is taken to be mute. */
static double first_answer_due(const Dialogue *dialogue)
{
    return dialogue->began_at + (dialogue->abilities.remote ? 2.5 : 1);
}

static bool may_answer(const Dialogue *dialogue)
{
    return dialogue->answers ||
           (dialogue->fences_due > 0 && clock_now() < first_answer_due(dialogue));
}

static void ask(Dialogue *dialogue, const void *questions, size_t size)
{
    signals_set_fences_due(++dialogue->fences_due);
    file_write_all(STDOUT_FILENO, questions, size);
}

static void ask_next_round(Dialogue *dialogue)
{
    Bytes questions = {0};
    dialogue->round_asked_at = clock_now();
    if (inquiry_ask(&dialogue->inquiry, &dialogue->abilities, &questions))
        ask(dialogue, questions.items, (size_t)questions.count);
    free(questions.items);
}

static void weigh_multiplexer(Dialogue *dialogue)
{
    if (dialogue->abilities.multiplexed && dialogue->abilities.remote)
        link_distrust(&dialogue->link);
}

void dialogue_begin(Dialogue *dialogue, int kbit)
{
    dialogue->began_at = clock_now();
    dialogue->least_trip = HUGE_VAL;
    dialogue->link = link_create(dialogue->abilities.remote, kbit);
    weigh_multiplexer(dialogue);
    /* Ahead of the first frame, it finds the wire empty. */
    if (dialogue->abilities.ansi && link_ping_alone(&dialogue->link, dialogue->began_at))
        tty_send(PING);
    ask_next_round(dialogue);
}

bool dialogue_hear(Dialogue *dialogue, const char *reply)
{
    Link *link = &dialogue->link;
    if (strcmp(reply, PING_REPLY) == 0) {
        link_hear_ping(link, clock_now());
        /* mosh sets no variable and sudo clears tmux's, but one that answers at once is on our
         * side. */
        dialogue->abilities.multiplexed |= dialogue->inquiry.multiplexer && link->trip < NEARBY;
        weigh_multiplexer(dialogue);
        return false;
    }
    inquiry_hear(&dialogue->inquiry, &dialogue->abilities, reply);
    if (!inquiry_is_fence(reply) || dialogue->fences_due == 0)
        return false;
    dialogue->answers = true;
    dialogue->unanswered_since = 0;
    dialogue->fences_due--;
    /* Earlier fences may be lost as well, so any answer ends a resync. So too if the first ping,
     * which went ahead of the first fence, has been lost. */
    if (link->resyncing || (!link->heard && dialogue->inquiry.round == ROUND_IDENTITY)) {
        link_resync(link, clock_now());
        dialogue->fences_due = 0;
    }
    if (dialogue->inquiry.round == ROUND_DONE)
        return false;
    dialogue->least_trip = fmin(dialogue->least_trip, clock_now() - dialogue->round_asked_at);
    ask_next_round(dialogue);
    return true;
}

/* A still picture needs none, unless the last went unanswered. */
static bool wants_heartbeat(const Dialogue *dialogue, double now)
{
    if (!dialogue->answers || dialogue->link.heard || dialogue->inquiry.round != ROUND_DONE)
        return false;
    if (dialogue->unanswered_since > 0)
        return now > dialogue->heartbeat_at +
                         (dialogue_is_silent(dialogue) ? SILENCE : HEARTBEAT_INTERVAL);
    return dialogue->link.frame_sent_at > dialogue->heartbeat_at + HEARTBEAT_INTERVAL;
}

void dialogue_tend(Dialogue *dialogue)
{
    const double now = clock_now();
    if (link_wants_resync(&dialogue->link, now))
        ask(dialogue, FENCE, sizeof FENCE - 1);
    if (wants_heartbeat(dialogue, now)) {
        dialogue->heartbeat_at = now;
        if (dialogue->unanswered_since == 0)
            dialogue->unanswered_since = now;
        ask(dialogue, FENCE, sizeof FENCE - 1);
    }
    signals_set_fences_due(may_answer(dialogue) ? dialogue->fences_due : NO_ANSWERS);
}

bool dialogue_is_silent(const Dialogue *dialogue)
{
    const double now = clock_now();
    const double due_at = dialogue->unanswered_since + dialogue->least_trip;
    return link_is_overdue(&dialogue->link, now, SILENCE) ||
           (dialogue->unanswered_since > 0 && now > due_at + SILENCE);
}

void dialogue_resume(Dialogue *dialogue)
{
    if (dialogue->inquiry.round != ROUND_DONE) {
        dialogue->inquiry.round--;
        dialogue->began_at = clock_now();
        ask_next_round(dialogue);
    }
}

void dialogue_conclude(Dialogue *dialogue, Decoder *decoder, bool reachable)
{
    const double now = clock_now();
    const double on_wire = fmax(dialogue->link.free_at - now, 0);
    const double patience =
        dialogue->answers ? DRAIN_TIME + on_wire : first_answer_due(dialogue) - now + 0.3;
    drain_input(decoder, reachable && may_answer(dialogue) ? dialogue->fences_due : NO_ANSWERS,
                fmin(patience, LONGEST_DRAIN));
    dialogue->unanswered_since = 0;
    dialogue->fences_due = 0;
    link_resync(&dialogue->link, clock_now());
}
