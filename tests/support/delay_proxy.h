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
} Packet;

typedef struct {
    int from, to;
    Bytes bytes;
    LIST_OF(Packet) parcels;
    int delivered, sent; /* parcels, and bytes */
    bool stalled;        /* It delivers nothing, and loses nothing. */
} Lane;

/* Each way takes half of the round trip, give or take half of the jitter. */
typedef struct {
    Lane lanes[2];
    double round_trip, jitter;
    Rng rng;
} DelayProxy;

/* It takes over the sockets, which must never wait. */
static inline DelayProxy delay_proxy_open(int one, int other, double round_trip, double jitter,
                                          int seed)
{
    DelayProxy proxy = {.round_trip = round_trip, .jitter = jitter, .rng = rng_seeded(seed, 0)};
    proxy.lanes[0].from = proxy.lanes[1].to = one;
    proxy.lanes[0].to = proxy.lanes[1].from = other;
    for (int i = 0; i < 2; i++)
        setsockopt(proxy.lanes[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return proxy;
}

static inline void delay_proxy_close(DelayProxy *proxy)
{
    for (int i = 0; i < 2; i++) {
        close(proxy->lanes[i].from);
        free(proxy->lanes[i].bytes.items);
        free(proxy->lanes[i].parcels.items);
    }
}

static inline void delay_proxy_collect(DelayProxy *proxy, Lane *lane, double now)
{
    enum { GULP = 1 << 16 };
    LIST_RESERVE(lane->bytes, lane->bytes.count + GULP);
    const ssize_t count = read(lane->from, lane->bytes.items + lane->bytes.count, GULP);
    if (count <= 0)
        return;
    lane->bytes.count += (int)count;
    const double luck = (double)rng_between(&proxy->rng, -1, 1);
    const Packet parcel = {now + (proxy->round_trip + luck * proxy->jitter) / 2, lane->bytes.count};
    LIST_APPEND(lane->parcels, parcel);
}

static inline void delay_proxy_deliver(Lane *lane, double now)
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

static inline void delay_proxy_run(DelayProxy *proxy, double now)
{
    for (int i = 0; i < 2; i++) {
        delay_proxy_collect(proxy, &proxy->lanes[i], now);
        if (!proxy->lanes[i].stalled)
            delay_proxy_deliver(&proxy->lanes[i], now);
    }
}
#endif
