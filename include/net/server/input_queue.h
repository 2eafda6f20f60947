/* net/server/input_queue.h: the server's input buffer for one player. It keeps each command
 * until its tick. */
#ifndef EELTANK_NET_SERVER_INPUT_QUEUE_H
#define EELTANK_NET_SERVER_INPUT_QUEUE_H
#include "net/protocol.h"

enum {
    HOLD_TICKS = TICK_RATE / 4,      /* For so long, the last command stands in for missing ones. */
    LAPSE_TICKS = 3 * TICK_RATE / 2, /* After so long with no command, the player counts as away. */
};

typedef struct {
    int64_t tick;
    Intent intent;
} QueuedInput;

/* A zeroed InputQueue is empty. */
typedef struct {
    QueuedInput waiting[MAX_COMMAND_LEAD + 1]; /* A ring, indexed by tick. */
    QueuedInput last;                          /* The latest command whose tick has come. */
    int64_t held_until;
    int lead; /* See PlayerState.lead; 0 is just in time. */
} InputQueue;

/* `next_tick` is the first tick not yet simulated. A command that is too early is ignored. One
 * that is late can only stand in for missing ones after it. */
void input_queue_add(InputQueue *queue, const Commands *commands, int64_t next_tick);
/* Returns the input for the step that leads to `tick`, which must not go back. */
Intent input_queue_take(InputQueue *queue, int64_t tick);
/* Starts the wait for the first command, for a player who is given an eel at that tick. */
void input_queue_start(InputQueue *queue, int64_t tick);
/* Whether the player is away. Ask after input_queue_take() for the same tick. */
bool input_queue_has_lapsed(const InputQueue *queue, int64_t tick);
#endif
