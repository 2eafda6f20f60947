/* Buffers one player's commands by tick, and repeats the last when one is missing. */
#include "net/server/input_queue.h"

static void hold(InputQueue *queue, QueuedInput input, int64_t from)
{
    queue->last = input;
    queue->last.intent.lunge = false;
    queue->held_until = from + HOLD_TICKS;
}

void input_queue_add(InputQueue *queue, const Commands *commands, int64_t next_tick)
{
    for (int i = 0; i < commands->count; i++) {
        const QueuedInput input = {commands->tick + i, commands->intents[i]};
        const int64_t lead = input.tick - next_tick;
        queue->lead = lead < INT32_MAX ? (int)lead : INT32_MAX;
        if (lead >= 0 && lead <= MAX_COMMAND_LEAD)
            queue->waiting[input.tick % COUNT_OF(queue->waiting)] = input;
        else if (lead < 0 && input.tick > queue->last.tick)
            hold(queue, input, next_tick - 1);
    }
}

Intent input_queue_take(InputQueue *queue, int64_t tick)
{
    const QueuedInput *input = &queue->waiting[tick % COUNT_OF(queue->waiting)];
    if (input->tick != tick)
        return tick <= queue->held_until ? queue->last.intent : (Intent){0};
    hold(queue, *input, tick);
    return input->intent;
}

void input_queue_start(InputQueue *queue, int64_t tick)
{
    queue->last = (QueuedInput){.tick = tick};
}

bool input_queue_has_lapsed(const InputQueue *queue, int64_t tick)
{
    return tick - queue->last.tick > LAPSE_TICKS;
}
