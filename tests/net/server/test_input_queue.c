/* Tests commands that are on time, late, early and missing. */
#include "net/server/input_queue.h"
#include "support/suite.h"

static void add_one(InputQueue *queue, int64_t tick, Intent intent, int64_t next)
{
    Commands commands = {.tick = tick, .count = 1};
    commands.intents[0] = intent;
    input_queue_add(queue, &commands, next);
}

START_TEST(each_waits_for_its_tick_and_the_last_stands_in_for_a_while)
{
    InputQueue queue = {0};
    add_one(&queue, 12, (Intent){1, 0, true}, 10);
    ck_assert_int_eq(queue.lead, 2);
    ck_assert(input_queue_take(&queue, 10).turn == 0 && input_queue_take(&queue, 11).turn == 0);
    ck_assert(input_queue_take(&queue, 12).lunge);
    for (int tick = 13; tick < 3 * MAX_COMMAND_LEAD; tick++) {
        const Intent intent = input_queue_take(&queue, tick);
        ck_assert(!intent.lunge && intent.turn == (tick <= 12 + HOLD_TICKS ? 1 : 0));
    }
}
END_TEST

START_TEST(a_late_one_still_steers_unless_a_later_has)
{
    InputQueue queue = {0};
    add_one(&queue, 5, (Intent){-1, 0, true}, 50);
    ck_assert_int_eq(queue.lead, -45);
    add_one(&queue, 4, (Intent){1, 0, false}, 50);
    const Intent intent = input_queue_take(&queue, 50);
    ck_assert(intent.turn == -1 && !intent.lunge);
}
END_TEST

START_TEST(one_that_is_too_early_displaces_nothing)
{
    InputQueue queue = {0};
    add_one(&queue, 10, (Intent){1, 0, false}, 10);
    add_one(&queue, 10 + MAX_COMMAND_LEAD + 1, (Intent){-1, 0, false}, 10);
    ck_assert_int_eq(queue.lead, MAX_COMMAND_LEAD + 1);
    ck_assert(input_queue_take(&queue, 10).turn == 1);
    ck_assert(input_queue_take(&queue, 10 + MAX_COMMAND_LEAD + 1).turn == 0);
}
END_TEST

SUITE(net_server_input_queue, each_waits_for_its_tick_and_the_last_stands_in_for_a_while,
      a_late_one_still_steers_unless_a_later_has, one_that_is_too_early_displaces_nothing)
