/* term/detect/pending.c: counts the fences that are in flight, and times them out. All times are in
 * seconds. */
#include "term/detect/pending.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/input/drain.h"
#include "term/shared_memory.h"
#include "term/signals.h"
#include "term/tty.h"

static const double LOCAL_ROUND_TRIP = 0.005; /* A reply this quick has crossed no slow link. */
static const double DRAIN_TIME = 1.5, MAX_DRAIN_TIME = 2.5;
static const double HEARTBEAT_INTERVAL = 0.3;
static const double SILENCE_TIME = 1.4; /* A reply this late means that the link is down. */

/* Returns the time after which a terminal that has not yet replied is assumed never to. */
static double first_answer_due(const PendingQueries *pending)
{
    return pending->began_at + (pending->capabilities.remote ? 2.5 : 1);
}

static bool may_answer(const PendingQueries *pending)
{
    return pending->has_answered ||
           (pending->fences_due > 0 && clock_now() < first_answer_due(pending));
}

/* Writes `queries`, which must end with one FENCE. */
static void send_fenced(PendingQueries *pending, const void *queries, size_t size)
{
    signals_set_fences_due(++pending->fences_due);
    file_write_all(STDOUT_FILENO, queries, size);
}

static void send_next_round(PendingQueries *pending)
{
    Bytes queries = {0};
    pending->round_asked_at = clock_now();
    Capabilities *capabilities = &pending->capabilities;
    if (pending->query.round + 1 == ROUND_SHARED_MEMORY && capabilities->kitty_graphics &&
        !capabilities->remote)
        pending->query.shared_pixel = shared_memory_create("\0\0", 3);
    if (query_send_round(&pending->query, capabilities, &queries)) {
        send_fenced(pending, queries.items, (size_t)queries.count);
    } else {
        capabilities->detection = DETECTION_DONE;
    }
    free(queries.items);
}

static void cap_rate_if_multiplexed(PendingQueries *pending)
{
    if (pending->capabilities.multiplexed && pending->capabilities.remote)
        pacer_use_safe_rate(&pending->pacer);
}

void pending_begin(PendingQueries *pending, int kbit)
{
    pending->began_at = clock_now();
    pending->min_round_trip = HUGE_VAL;
    pending->pacer = pacer_create(pending->capabilities.remote, kbit);
    cap_rate_if_multiplexed(pending);
    /* A ping ahead of the first frame finds the link empty, and so measures the round trip. */
    if (pending->capabilities.ansi && pacer_ping_alone(&pending->pacer, pending->began_at))
        tty_send(PING);
    send_next_round(pending);
}

bool pending_on_reply(PendingQueries *pending, const char *reply)
{
    Pacer *pacer = &pending->pacer;
    if (strcmp(reply, PING_REPLY) == 0) {
        pacer_on_ping_reply(pacer, clock_now());
        /* mosh sets no environment variable and sudo clears tmux's, but a multiplexer that replies
         * at once must be on our side of the link. */
        pending->capabilities.multiplexed |=
            (pending->query.traits & TRAIT_MULTIPLEXER) && pacer->round_trip < LOCAL_ROUND_TRIP;
        cap_rate_if_multiplexed(pending);
        return false;
    }
    query_parse_reply(&pending->query, &pending->capabilities, reply);
    if (!query_is_fence_reply(reply) || pending->fences_due == 0)
        return false;
    if (!pending->has_answered && pending->query.round != ROUND_DONE)
        pending->capabilities.detection = DETECTION_PENDING;
    pending->has_answered = true;
    pending->unanswered_since = 0;
    pending->fences_due--;
    /* Earlier fences may be lost as well, so any reply ends a resync. The pacer is also reset if
     * the first ping, which went ahead of the first fence, has been lost. */
    if (pacer->resyncing || (!pacer->answers_pings && pending->query.round == ROUND_IDENTITY)) {
        pacer_resync(pacer, clock_now());
        pending->fences_due = 0;
    }
    if (pending->query.round == ROUND_DONE)
        return false;
    pending->min_round_trip = fmin(pending->min_round_trip, clock_now() - pending->round_asked_at);
    send_next_round(pending);
    return true;
}

/* A still picture needs no heartbeat, unless the last one went unanswered. */
static bool wants_heartbeat(const PendingQueries *pending, double now)
{
    if (!pending->has_answered || pending->pacer.answers_pings ||
        pending->query.round != ROUND_DONE)
        return false;
    if (pending->unanswered_since > 0)
        return now > pending->heartbeat_at +
                         (pending_is_silent(pending) ? SILENCE_TIME : HEARTBEAT_INTERVAL);
    return pending->pacer.frame_sent_at > pending->heartbeat_at + HEARTBEAT_INTERVAL;
}

void pending_check_timeouts(PendingQueries *pending)
{
    const double now = clock_now();
    if (pacer_wants_resync(&pending->pacer, now))
        send_fenced(pending, FENCE, sizeof FENCE - 1);
    if (wants_heartbeat(pending, now)) {
        pending->heartbeat_at = now;
        if (pending->unanswered_since == 0)
            pending->unanswered_since = now;
        send_fenced(pending, FENCE, sizeof FENCE - 1);
    }
    if (!may_answer(pending))
        pending->capabilities.detection = DETECTION_UNANSWERED;
    signals_set_fences_due(may_answer(pending) ? pending->fences_due : NO_ANSWERS);
}

bool pending_is_silent(const PendingQueries *pending)
{
    const double now = clock_now();
    const double due_at = pending->unanswered_since + pending->min_round_trip;
    return pacer_is_overdue(&pending->pacer, now, SILENCE_TIME) ||
           (pending->unanswered_since > 0 && now > due_at + SILENCE_TIME);
}

void pending_resume(PendingQueries *pending)
{
    if (pending->query.round != ROUND_DONE) {
        pending->query.round--;
        pending->began_at = clock_now();
        send_next_round(pending);
    }
}

void pending_drain(PendingQueries *pending, Decoder *decoder, bool reachable)
{
    const double now = clock_now();
    const double transmission_time = fmax(pending->pacer.free_at - now, 0);
    const double timeout = pending->has_answered ? DRAIN_TIME + transmission_time
                                                 : first_answer_due(pending) - now + 0.3;
    drain_input(decoder, reachable && may_answer(pending) ? pending->fences_due : NO_ANSWERS,
                fmin(timeout, MAX_DRAIN_TIME));
    pending->unanswered_since = 0;
    pending->fences_due = 0;
    pacer_resync(&pending->pacer, clock_now());
}
