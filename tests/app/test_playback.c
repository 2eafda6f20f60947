#include "app/playback.h"
#include "support/suite.h"
#include "support/games.h"

START_TEST(once_its_ration_is_spent_it_lets_time_go_by_and_does_not_owe_it)
{
    Tank tank = {.workers = workers_create(1)};
    tank_fill(&tank, scene_with("classic", ""), 1);
    tank_run(&tank, 0.5);
    ck_assert_int_eq(tank.game->now.tick, 30);

    tank_ration(&tank, 1e-9);
    tank_run(&tank, 5);
    const int64_t reached = tank.game->now.tick;
    ck_assert(reached > 30 && reached < 100);
    tank_run(&tank, 5);
    ck_assert_int_eq(tank.moment->tick, reached);

    tank_ration(&tank, HUGE_VAL);
    tank_run(&tank, 0.5);
    ck_assert_int_eq(tank.game->now.tick, reached + 30);
    tank_empty(&tank);
    workers_destroy(tank.workers);
}
END_TEST

SUITE(app_playback, once_its_ration_is_spent_it_lets_time_go_by_and_does_not_owe_it)
