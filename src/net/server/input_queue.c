#include "net/server/input_queue.h"

static void hold(InputQueue *orders, Order order, int64_t from)
{
    orders->last = order;
    orders->last.intent.lunge = false;
    orders->held_until = from + HOLD_TICKS;
}

void input_queue_add(InputQueue *orders, const Commands *commands, int64_t next)
{
    for (int i = 0; i < commands->count; i++) {
        const Order order = {commands->tick + i, commands->intents[i]};
        const int64_t lead = order.tick - next;
        orders->lead = lead < INT32_MAX ? (int)lead : INT32_MAX;
        if (lead >= 0 && lead <= MAX_COMMAND_LEAD)
            orders->waiting[order.tick % COUNT_OF(orders->waiting)] = order;
        else if (lead < 0 && order.tick > orders->last.tick)
            hold(orders, order, next - 1);
    }
}

Intent input_queue_take(InputQueue *orders, int64_t tick)
{
    const Order *order = &orders->waiting[tick % COUNT_OF(orders->waiting)];
    if (order->tick != tick)
        return tick <= orders->held_until ? orders->last.intent : (Intent){0};
    hold(orders, *order, tick);
    return order->intent;
}

void input_queue_start(InputQueue *orders, int64_t tick)
{
    orders->last = (Order){.tick = tick};
}

bool input_queue_has_lapsed(const InputQueue *orders, int64_t tick)
{
    return tick - orders->last.tick > LAPSE_TICKS;
}
