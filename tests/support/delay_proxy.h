/* support/delay_proxy.h: passes bytes between two sockets, in order but late. Times are in seconds,
 * and need not be real. It is all here, since a benchmark uses it too. */
#ifndef EELTANK_SUPPORT_DELAY_PROXY_H
#define EELTANK_SUPPORT_DELAY_PROXY_H
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"

typedef struct {
    double due;
    int end; /* in its lane's bytes */
} Parcel;

typedef struct {
    int from, to;
    Bytes bytes;
    LIST_OF(Parcel) parcels;
    int delivered, sent; /* parcels, and bytes */
    bool stalled;        /* It delivers nothing, and loses nothing. */
} Lane;

/* Each way takes half of the round trip, give or take half of the jitter. */
typedef struct {
    Lane lanes[2];
    double round_trip, jitter;
    Rng rng;
} Relay;

/* It takes over the sockets, which must never wait. */
static inline Relay relay_open(int one, int other, double round_trip, double jitter, int seed)
{
    Relay relay = {.round_trip = round_trip, .jitter = jitter, .rng = rng_seeded(seed, 0)};
    relay.lanes[0].from = relay.lanes[1].to = one;
    relay.lanes[0].to = relay.lanes[1].from = other;
    for (int i = 0; i < 2; i++)
        setsockopt(relay.lanes[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return relay;
}

static inline void relay_close(Relay *relay)
{
    for (int i = 0; i < 2; i++) {
        close(relay->lanes[i].from);
        free(relay->lanes[i].bytes.items);
        free(relay->lanes[i].parcels.items);
    }
}

static inline void relay_collect(Relay *relay, Lane *lane, double now)
{
    enum { GULP = 1 << 16 };
    LIST_RESERVE(lane->bytes, lane->bytes.count + GULP);
    const ssize_t count = read(lane->from, lane->bytes.items + lane->bytes.count, GULP);
    if (count <= 0)
        return;
    lane->bytes.count += (int)count;
    const double luck = (double)rng_between(&relay->rng, -1, 1);
    const Parcel parcel = {now + (relay->round_trip + luck * relay->jitter) / 2, lane->bytes.count};
    LIST_APPEND(lane->parcels, parcel);
}

static inline void relay_deliver(Lane *lane, double now)
{
    while (lane->delivered < lane->parcels.count && lane->parcels.items[lane->delivered].due <= now)
        lane->delivered++;
    const int end = lane->delivered > 0 ? lane->parcels.items[lane->delivered - 1].end : 0;
    if (lane->sent == end)
        return;
    const ssize_t count =
        write(lane->to, lane->bytes.items + lane->sent, (size_t)(end - lane->sent));
    lane->sent += count > 0 ? (int)count : 0;
}

static inline void relay_run(Relay *relay, double now)
{
    for (int i = 0; i < 2; i++) {
        relay_collect(relay, &relay->lanes[i], now);
        if (!relay->lanes[i].stalled)
            relay_deliver(&relay->lanes[i], now);
    }
}
#endif
