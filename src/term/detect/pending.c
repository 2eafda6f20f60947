#include "term/detect/pending.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/input/drain.h"
#include "term/signals.h"
#include "term/tty.h"

static const double NEARBY = 0.005; /* a round trip this short has crossed no link worth pacing */
static const double DRAIN_TIME = 1.5, LONGEST_DRAIN = 2.5;
static const double HEARTBEAT_INTERVAL = 0.3;
static const double SILENCE = 1.4; /* An answer this late means that the link is down. */

/* Without a first answer by then, the terminal is taken to be mute. */
static double first_answer_due(const PendingQueries *dialogue)
{
    return dialogue->began_at + (dialogue->capabilities.remote ? 2.5 : 1);
}

static bool may_answer(const PendingQueries *dialogue)
{
    return dialogue->has_answered ||
           (dialogue->fences_due > 0 && clock_now() < first_answer_due(dialogue));
}

static void ask(PendingQueries *dialogue, const void *questions, size_t size)
{
    signals_set_fences_due(++dialogue->fences_due);
    file_write_all(STDOUT_FILENO, questions, size);
}

static void ask_next_round(PendingQueries *dialogue)
{
    Bytes questions = {0};
    dialogue->round_asked_at = clock_now();
    if (query_send_round(&dialogue->query, &dialogue->capabilities, &questions))
        ask(dialogue, questions.items, (size_t)questions.count);
    free(questions.items);
}

static void weigh_multiplexer(PendingQueries *dialogue)
{
    if (dialogue->capabilities.multiplexed && dialogue->capabilities.remote)
        pacer_use_safe_rate(&dialogue->pacer);
}

void pending_begin(PendingQueries *dialogue, int kbit)
{
    dialogue->began_at = clock_now();
    dialogue->min_round_trip = HUGE_VAL;
    dialogue->pacer = pacer_create(dialogue->capabilities.remote, kbit);
    weigh_multiplexer(dialogue);
    /* Ahead of the first frame, it finds the wire empty. */
    if (dialogue->capabilities.ansi && pacer_ping_alone(&dialogue->pacer, dialogue->began_at))
        tty_send(PING);
    ask_next_round(dialogue);
}

bool pending_on_reply(PendingQueries *dialogue, const char *reply)
{
    Pacer *link = &dialogue->pacer;
    if (strcmp(reply, PING_REPLY) == 0) {
        pacer_on_ping_reply(link, clock_now());
        /* mosh sets no variable and sudo clears tmux's, but one that answers at once is on our
         * side. */
        dialogue->capabilities.multiplexed |=
            dialogue->query.multiplexer && link->round_trip < NEARBY;
        weigh_multiplexer(dialogue);
        return false;
    }
    query_parse_reply(&dialogue->query, &dialogue->capabilities, reply);
    if (!query_is_fence_reply(reply) || dialogue->fences_due == 0)
        return false;
    dialogue->has_answered = true;
    dialogue->unanswered_since = 0;
    dialogue->fences_due--;
    /* Earlier fences may be lost as well, so any answer ends a resync. So too if the first ping,
     * which went ahead of the first fence, has been lost. */
    if (link->resyncing || (!link->answers_pings && dialogue->query.round == ROUND_IDENTITY)) {
        pacer_resync(link, clock_now());
        dialogue->fences_due = 0;
    }
    if (dialogue->query.round == ROUND_DONE)
        return false;
    dialogue->min_round_trip =
        fmin(dialogue->min_round_trip, clock_now() - dialogue->round_asked_at);
    ask_next_round(dialogue);
    return true;
}

/* A still picture needs none, unless the last went unanswered. */
static bool wants_heartbeat(const PendingQueries *dialogue, double now)
{
    if (!dialogue->has_answered || dialogue->pacer.answers_pings ||
        dialogue->query.round != ROUND_DONE)
        return false;
    if (dialogue->unanswered_since > 0)
        return now > dialogue->heartbeat_at +
                         (pending_is_silent(dialogue) ? SILENCE : HEARTBEAT_INTERVAL);
    return dialogue->pacer.frame_sent_at > dialogue->heartbeat_at + HEARTBEAT_INTERVAL;
}

void pending_check_timeouts(PendingQueries *dialogue)
{
    const double now = clock_now();
    if (pacer_wants_resync(&dialogue->pacer, now))
        ask(dialogue, FENCE, sizeof FENCE - 1);
    if (wants_heartbeat(dialogue, now)) {
        dialogue->heartbeat_at = now;
        if (dialogue->unanswered_since == 0)
            dialogue->unanswered_since = now;
        ask(dialogue, FENCE, sizeof FENCE - 1);
    }
    signals_set_fences_due(may_answer(dialogue) ? dialogue->fences_due : NO_ANSWERS);
}

bool pending_is_silent(const PendingQueries *dialogue)
{
    const double now = clock_now();
    const double due_at = dialogue->unanswered_since + dialogue->min_round_trip;
    return pacer_is_overdue(&dialogue->pacer, now, SILENCE) ||
           (dialogue->unanswered_since > 0 && now > due_at + SILENCE);
}

void pending_resume(PendingQueries *dialogue)
{
    if (dialogue->query.round != ROUND_DONE) {
        dialogue->query.round--;
        dialogue->began_at = clock_now();
        ask_next_round(dialogue);
    }
}

void pending_drain(PendingQueries *dialogue, Decoder *decoder, bool reachable)
{
    const double now = clock_now();
    const double on_wire = fmax(dialogue->pacer.free_at - now, 0);
    const double patience =
        dialogue->has_answered ? DRAIN_TIME + on_wire : first_answer_due(dialogue) - now + 0.3;
    drain_input(decoder, reachable && may_answer(dialogue) ? dialogue->fences_due : NO_ANSWERS,
                fmin(patience, LONGEST_DRAIN));
    dialogue->unanswered_since = 0;
    dialogue->fences_due = 0;
    pacer_resync(&dialogue->pacer, clock_now());
}
