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
    Order waiting[MAX_COMMAND_LEAD + 1]; /* a ring, by tick */
    Order last;                          /* the latest whose tick has come */
    int64_t held_until;
    int lead; /* as in a PlayerState: 0 is just in time */
} InputQueue;

/* `next` is the first tick that is yet to be. A command that is too early is passed over. One that
 * is late can only stand in for those after it. */
void input_queue_add(InputQueue *orders, const Commands *commands, int64_t next);
/* For the step to that tick, which must not go back. */
Intent input_queue_take(InputQueue *orders, int64_t tick);
/* Starts the wait for the first command, for a player who is given an eel at that tick. */
void input_queue_start(InputQueue *orders, int64_t tick);
/* Whether the player is away. Ask after input_queue_take() for the same tick. */
bool input_queue_has_lapsed(const InputQueue *orders, int64_t tick);
#endif
