#include "term/pacing.h"

#include <math.h>
#include <string.h>

/* Bytes a second. The safe rate leaves a 256 kbit link room for what tmux adds. */
static const double LEAST_RATE = 1000, SAFE_RATE = 20000, MOST_RATE = 1e9;

static const double LOAD = 0.88;          /* of the wire's time, so that a queue always drains */
static const double QUEUE_ALLOWED = 0.03; /* before frames are cut down */
static const double OVERDUE = 0.2;        /* beyond which nothing more is sent */
static const double LOST = 1.5;           /* beyond which an answer may never come */
static const double PING_INTERVAL = 0.25;
static const double HEELS = 0.002;
static const double MEMORY = 0.9; /* what a frame's timing is worth, after one more frame */

Pacer pacer_create(bool remote, int kbit)
{
    Pacer link = {.rate = remote ? SAFE_RATE : MOST_RATE, .max_rate = MOST_RATE, .fixed = kbit > 0};
    if (link.fixed)
        link.rate = kbit * 125.0;
    link.pinged_at = link.frame_answered_at = link.free_at = -HUGE_VAL;
    link.recent_bytes = 500;
    link.recent_time = link.recent_bytes / link.rate;
    return link;
}

void pacer_use_safe_rate(Pacer *link)
{
    if (!link->fixed) {
        link->max_rate = SAFE_RATE;
        link->rate = fmin(link->rate, SAFE_RATE);
    }
}

bool pacer_is_overdue(const Pacer *link, double now, double by)
{
    return link->answers_pings && link->in_flight_count > 0 && now > link->due_at + by;
}

int pacer_byte_budget(const Pacer *link, double now, double interval)
{
    if (link->blocked || pacer_is_overdue(link, now, OVERDUE) ||
        link->in_flight_count + 2 > MAX_IN_FLIGHT)
        return 0;
    /* An answer that is late holds up all that is behind it. */
    const double late = pacer_is_overdue(link, now, 0) ? now - link->due_at : 0;
    const double queue = fmax(link->free_at + late - now, 0);
    const double time = fmin(LOAD * interval, interval + QUEUE_ALLOWED - queue);
    return time < interval / 3 ? 0 : (int)fmin(ceil(time * link->rate), 1e9);
}

static void launch(Pacer *link, double now, int bytes)
{
    if (link->in_flight_count == 0)
        link->due_at = fmax(link->free_at, now) + link->round_trip;
    link->in_flight[link->in_flight_count++] = (InFlight){now, bytes};
}

bool pacer_ping_alone(Pacer *link, double now)
{
    /* A terminal that has not answered the first is not asked again, short of a resync. */
    const bool wanted =
        link->answers_pings ? now > link->pinged_at + PING_INTERVAL : link->pinged_at < 0;
    if (link->fixed || !wanted)
        return false;
    link->pinged_at = now;
    launch(link, now, 0);
    return true;
}

bool pacer_send_frame(Pacer *link, double now, int bytes)
{
    link->frame_sent_at = now;
    link->free_at = fmax(link->free_at, now) + bytes / link->rate;
    if (link->answers_pings)
        launch(link, now, bytes);
    return link->answers_pings;
}

/* The median, so that jitter does not pass for a thin wire; but never far above the least, so that
 * a queue does not pass for distance. */
static void learn_trip(Pacer *link, double trip)
{
    memmove(link->round_trips + 1, link->round_trips, (ROUND_TRIP_SAMPLES - 1) * sizeof trip);
    link->round_trips[0] = trip;
    link->round_trip_count += link->round_trip_count < ROUND_TRIP_SAMPLES;
    const int count = link->round_trip_count;
    double least = HUGE_VAL;
    double median = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        int not_above = 0;
        for (int j = 0; j < count; j++)
            not_above += link->round_trips[j] <= link->round_trips[i];
        least = fmin(least, link->round_trips[i]);
        if (2 * not_above >= count)
            median = fmin(median, link->round_trips[i]);
    }
    link->round_trip = fmin(median, least + 0.04);
}

/* Jitter makes some of these times less than nothing. They are kept so, for it to cancel. */
static void learn_rate(Pacer *link, const InFlight *frame, double now)
{
    const double on_wire = now - fmax(link->frame_answered_at, frame->sent_at + link->round_trip);
    link->frame_answered_at = now;
    link->recent_bytes = MEMORY * link->recent_bytes + frame->bytes;
    link->recent_time = fmax(MEMORY * link->recent_time + on_wire, link->recent_bytes / MOST_RATE);
    /* Growth is gradual, so that one lucky answer cannot flood the link. */
    const double measured = fmin(link->recent_bytes / link->recent_time, 1.5 * link->rate);
    link->rate = fmin(fmax(measured, LEAST_RATE), link->max_rate);
}

void pacer_on_ping_reply(Pacer *link, double now)
{
    if (link->in_flight_count == 0)
        return;
    /* Answers that come at last were only held up, and the question that follows them can wait. */
    link->resyncing = false;
    const InFlight flight = link->in_flight[0];
    memmove(link->in_flight, link->in_flight + 1, (size_t)--link->in_flight_count * sizeof flight);
    /* A ping that comes on the heels of a frame was queued behind it. Were it believed, the queue
     * would pass for distance, and grow without bound. */
    const double trip = now - flight.sent_at;
    if (flight.bytes > 0)
        learn_rate(link, &flight, now);
    else if (trip < link->round_trip || now > link->frame_answered_at + HEELS)
        learn_trip(link, trip);

    /* The wire was done with that flight a round trip ago, and has had the rest to carry since. */
    double free_at = now - link->round_trip;
    for (int i = 0; i < link->in_flight_count; i++) {
        free_at = fmax(free_at, link->in_flight[i].sent_at) + link->in_flight[i].bytes / link->rate;
        if (i == 0)
            link->due_at = free_at + link->round_trip;
    }
    const bool knows_all_flights = link->answers_pings && link->max_rate == MOST_RATE;
    link->free_at = knows_all_flights ? free_at : fmax(free_at, link->free_at);
    link->answers_pings = true;
}

bool pacer_wants_resync(Pacer *link, double now)
{
    if (!pacer_is_overdue(link, now, LOST) ||
        (link->resyncing && now < link->resync_asked_at + LOST))
        return false;
    link->resyncing = true;
    link->resync_asked_at = now;
    return true;
}

void pacer_resync(Pacer *link, double now)
{
    link->in_flight_count = link->round_trip_count = 0;
    link->pinged_at = -HUGE_VAL;
    link->free_at = now;
    link->resyncing = false;
}
