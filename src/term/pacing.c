/* term/pacing.c: estimates bandwidth and round-trip time from the replies to pings, for frame
 * pacing. */
#include "term/pacing.h"

#include <math.h>
#include <string.h>

/* These are in bytes a second. The safe rate leaves enough of a 256 kbit/s link for what tmux
 * adds. */
static const double MIN_RATE = 1000, SAFE_RATE = 20000, MAX_RATE = 1e9;

/* Frames use only this fraction of the link's time, so that a queue always drains. */
static const double UTILIZATION = 0.88;
/* At each frame, the weight of earlier frames in the bandwidth estimate is multiplied by this. */
static const double DECAY = 0.9;

/* These are in seconds. */
static const double QUEUE_ALLOWED = 0.03;    /* A longer queue cuts a frame's budget. */
static const double OVERDUE = 0.2;           /* While a reply is this late, no frame is sent. */
static const double LOST = 1.5;              /* A reply this late may never come. */
static const double PING_INTERVAL = 0.25;    /* Lone pings are this far apart. */
static const double QUEUED_PING_GAP = 0.002; /* A reply this soon after a frame's was queued. */
static const double PROBE_TIME = 0.5;        /* The first reply is awaited for this long. */

enum {
    MIN_FRAME_BYTES = 950, /* The frame rate drops before a frame's share falls below this. */
    MIN_FPS = 13,          /* A slow link does not lower the frame rate below this. */
};

Pacer pacer_create(bool remote, int kbit)
{
    Pacer pacer = {.rate = remote ? SAFE_RATE : MAX_RATE, .max_rate = MAX_RATE, .fixed = kbit > 0};
    if (pacer.fixed)
        pacer.rate = kbit * 125.0;
    pacer.pinged_at = pacer.frame_answered_at = pacer.free_at = -HUGE_VAL;
    pacer.recent_bytes = 500;
    pacer.recent_seconds = pacer.recent_bytes / pacer.rate;
    return pacer;
}

void pacer_use_safe_rate(Pacer *pacer)
{
    if (!pacer->fixed) {
        pacer->max_rate = SAFE_RATE;
        pacer->rate = fmin(pacer->rate, SAFE_RATE);
    }
}

bool pacer_is_overdue(const Pacer *pacer, double now, double seconds)
{
    return pacer->answers_pings && pacer->in_flight_count > 0 && now > pacer->due_at + seconds;
}

double pacer_frame_interval(const Pacer *pacer, int fps)
{
    return 1 / fmin(fmax(pacer->rate / MIN_FRAME_BYTES, MIN_FPS), fps);
}

/* The environment may not tell that a terminal is remote, as after sudo, so no link is trusted
 * before a frame has crossed it. */
static bool is_probing(const Pacer *pacer, double now)
{
    return !pacer->fixed && pacer->frame_answered_at == -HUGE_VAL &&
           (pacer->answers_pings || now < pacer->probe_until);
}

static int initial_window_left(const Pacer *pacer)
{
    int left = INITIAL_WINDOW;
    for (int i = 0; i < pacer->in_flight_count; i++)
        left -= pacer->in_flight[i].bytes;
    return left < INITIAL_WINDOW / 4 ? 0 : left;
}

int pacer_byte_budget(const Pacer *pacer, double now, double interval)
{
    if (pacer->blocked || pacer_is_overdue(pacer, now, OVERDUE) ||
        pacer->in_flight_count + 2 > MAX_IN_FLIGHT)
        return 0;
    if (is_probing(pacer, now))
        return initial_window_left(pacer);
    /* A late reply means that all the bytes behind it are late too. */
    const double late = pacer_is_overdue(pacer, now, 0) ? now - pacer->due_at : 0;
    const double queue = fmax(pacer->free_at + late - now, 0);
    const double time = fmin(UTILIZATION * interval, interval + QUEUE_ALLOWED - queue);
    return time < interval / 3 ? 0 : (int)fmin(ceil(time * pacer->rate), 1e9);
}

static void record_ping(Pacer *pacer, double now, int bytes)
{
    if (pacer->in_flight_count == 0)
        pacer->due_at = fmax(pacer->free_at, now) + pacer->round_trip;
    pacer->in_flight[pacer->in_flight_count++] = (InFlight){now, bytes};
}

bool pacer_ping_alone(Pacer *pacer, double now)
{
    /* A terminal that has not answered the first ping gets no other until a resync. */
    const bool wanted =
        pacer->answers_pings ? now > pacer->pinged_at + PING_INTERVAL : pacer->pinged_at < 0;
    if (pacer->fixed || !wanted)
        return false;
    if (pacer->frame_sent_at == 0)
        pacer->probe_until = now + PROBE_TIME;
    pacer->pinged_at = now;
    record_ping(pacer, now, 0);
    return true;
}

bool pacer_send_frame(Pacer *pacer, double now, int bytes)
{
    pacer->frame_sent_at = now;
    pacer->free_at = fmax(pacer->free_at, now) + bytes / pacer->rate;
    const bool pinged = pacer->answers_pings || is_probing(pacer, now);
    if (pinged)
        record_ping(pacer, now, bytes);
    return pinged;
}

/* Takes the median of the samples, so that jitter is not mistaken for low bandwidth. It is capped
 * near the minimum, so that queueing delay is not mistaken for distance. */
static void estimate_round_trip(Pacer *pacer, double trip)
{
    memmove(pacer->round_trips + 1, pacer->round_trips, (ROUND_TRIP_SAMPLES - 1) * sizeof trip);
    pacer->round_trips[0] = trip;
    pacer->round_trip_count += pacer->round_trip_count < ROUND_TRIP_SAMPLES;
    const int count = pacer->round_trip_count;
    double minimum = HUGE_VAL;
    double median = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        int not_above = 0;
        for (int j = 0; j < count; j++)
            not_above += pacer->round_trips[j] <= pacer->round_trips[i];
        minimum = fmin(minimum, pacer->round_trips[i]);
        if (2 * not_above >= count)
            median = fmin(median, pacer->round_trips[i]);
    }
    pacer->round_trip = fmin(median, minimum + 0.04);
}

/* Divides recent bytes by recent transmission time. Jitter makes some of the times negative, and
 * they are kept so that it cancels out. */
static void estimate_bandwidth(Pacer *pacer, const InFlight *frame, double now)
{
    const double transmission_time =
        now - fmax(pacer->frame_answered_at, frame->sent_at + pacer->round_trip);
    pacer->frame_answered_at = now;
    pacer->recent_bytes = DECAY * pacer->recent_bytes + frame->bytes;
    pacer->recent_seconds =
        fmax(DECAY * pacer->recent_seconds + transmission_time, pacer->recent_bytes / MAX_RATE);
    /* The estimate grows gradually, so that one lucky reply cannot flood the link. */
    const double measured = fmin(pacer->recent_bytes / pacer->recent_seconds, 1.5 * pacer->rate);
    pacer->rate = fmin(fmax(measured, MIN_RATE), pacer->max_rate);
}

void pacer_on_ping_reply(Pacer *pacer, double now)
{
    if (pacer->in_flight_count == 0)
        return;
    /* A reply shows that the others were delayed and not lost, so no resync is needed. */
    pacer->resyncing = false;
    const InFlight ping = pacer->in_flight[0];
    memmove(pacer->in_flight, pacer->in_flight + 1, (size_t)--pacer->in_flight_count * sizeof ping);
    /* A lone ping that is answered just after a frame was queued behind it. If it were sampled,
     * queueing delay would count as distance, and the queue would grow without bound. */
    const double trip = now - ping.sent_at;
    if (ping.bytes > 0)
        estimate_bandwidth(pacer, &ping, now);
    else if (trip < pacer->round_trip || now > pacer->frame_answered_at + QUEUED_PING_GAP)
        estimate_round_trip(pacer, trip);

    /* The link finished sending this ping a round trip ago, and has been sending the rest since. */
    double free_at = now - pacer->round_trip;
    for (int i = 0; i < pacer->in_flight_count; i++) {
        free_at =
            fmax(free_at, pacer->in_flight[i].sent_at) + pacer->in_flight[i].bytes / pacer->rate;
        if (i == 0)
            pacer->due_at = free_at + pacer->round_trip;
    }
    const bool tracks_all_frames = pacer->answers_pings && pacer->max_rate == MAX_RATE;
    pacer->free_at = tracks_all_frames ? free_at : fmax(free_at, pacer->free_at);
    pacer->answers_pings = true;
}

bool pacer_wants_resync(Pacer *pacer, double now)
{
    if (!pacer_is_overdue(pacer, now, LOST) ||
        (pacer->resyncing && now < pacer->resync_asked_at + LOST))
        return false;
    pacer->resyncing = true;
    pacer->resync_asked_at = now;
    return true;
}

void pacer_resync(Pacer *pacer, double now)
{
    pacer->in_flight_count = pacer->round_trip_count = 0;
    pacer->pinged_at = -HUGE_VAL;
    pacer->free_at = now;
    pacer->probe_until = 0;
    pacer->resyncing = false;
}
