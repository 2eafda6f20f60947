#include "net/server/input_queue.h"
#include "support/suite.h"

static void file_one(InputQueue *orders, int64_t tick, Intent intent, int64_t next)
{
    Commands commands = {.tick = tick, .count = 1};
    commands.intents[0] = intent;
    input_queue_add(orders, &commands, next);
}

START_TEST(each_waits_for_its_tick_and_the_last_stands_in_for_a_while)
{
    InputQueue orders = {0};
    file_one(&orders, 12, (Intent){1, 0, true}, 10);
    ck_assert_int_eq(orders.lead, 2);
    ck_assert(input_queue_take(&orders, 10).turn == 0 && input_queue_take(&orders, 11).turn == 0);
    ck_assert(input_queue_take(&orders, 12).lunge);
    for (int tick = 13; tick < 3 * MAX_COMMAND_LEAD; tick++) {
        const Intent intent = input_queue_take(&orders, tick);
        ck_assert(!intent.lunge && intent.turn == (tick <= 12 + HOLD_TICKS ? 1 : 0));
    }
}
END_TEST

START_TEST(a_late_one_still_steers_unless_a_later_has)
{
    InputQueue orders = {0};
    file_one(&orders, 5, (Intent){-1, 0, true}, 50);
    ck_assert_int_eq(orders.lead, -45);
    file_one(&orders, 4, (Intent){1, 0, false}, 50);
    const Intent intent = input_queue_take(&orders, 50);
    ck_assert(intent.turn == -1 && !intent.lunge);
}
END_TEST

START_TEST(one_that_is_too_early_displaces_nothing)
{
    InputQueue orders = {0};
    file_one(&orders, 10, (Intent){1, 0, false}, 10);
    file_one(&orders, 10 + MAX_COMMAND_LEAD + 1, (Intent){-1, 0, false}, 10);
    ck_assert_int_eq(orders.lead, MAX_COMMAND_LEAD + 1);
    ck_assert(input_queue_take(&orders, 10).turn == 1);
    ck_assert(input_queue_take(&orders, 10 + MAX_COMMAND_LEAD + 1).turn == 0);
}
END_TEST

SUITE(net_server_input_queue, each_waits_for_its_tick_and_the_last_stands_in_for_a_while,
      a_late_one_still_steers_unless_a_later_has, one_that_is_too_early_displaces_nothing)
