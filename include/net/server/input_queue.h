/* net/server/input_queue.h: one player's commands, each kept until its tick. */
#ifndef EELTANK_NET_SERVER_INPUT_QUEUE_H
#define EELTANK_NET_SERVER_INPUT_QUEUE_H
#include "net/protocol.h"

enum {
    HOLD_TICKS = TICK_RATE / 4,      /* for which the last command stands in for missing ones */
    LAPSE_TICKS = 3 * TICK_RATE / 2, /* without a command, after which the player counts as away */
};

typedef struct {
    int64_t tick;
    Intent intent;
} Order;

/* Zeroed, there are none. */
typedef struct {
    Order waiting[MOST_LEAD + 1]; /* a ring, by tick */
    Order last;                   /* the latest whose tick has come */
    int64_t held_until;
    int lead; /* as in a Seat: 0 is just in time */
} Orders;

/* `next` is the first tick that is yet to be. A command that is too early is passed over. One that
 * is late can only stand in for those after it. */
void orders_file(Orders *orders, const Commands *commands, int64_t next);
/* For the step to that tick, which must not go back. */
Intent orders_take(Orders *orders, int64_t tick);
/* Starts the wait for the first command, for a player who is given an eel at that tick. */
void orders_begin(Orders *orders, int64_t tick);
/* Whether the player is away. Ask after orders_take() for the same tick. */
bool orders_have_lapsed(const Orders *orders, int64_t tick);
#endif
