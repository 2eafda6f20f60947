#include "app/playback.h"
#include "support/games.h"
#include "support/suite.h"

START_TEST(once_its_ration_is_spent_it_lets_time_go_by_and_does_not_owe_it)
{
    Playback tank = {.workers = workers_create(1)};
    playback_start_game(&tank, scene_with("classic", ""), 1);
    playback_advance(&tank, 0.5);
    ck_assert_int_eq(tank.source.game->current.tick, 30);

    playback_set_budget(&tank, 1e-9);
    playback_advance(&tank, 5);
    const int64_t reached = tank.source.game->current.tick;
    ck_assert(reached > 30 && reached < 100);
    playback_advance(&tank, 5);
    ck_assert_int_eq(tank.snapshot->tick, reached);

    playback_set_budget(&tank, HUGE_VAL);
    playback_advance(&tank, 0.5);
    ck_assert_int_eq(tank.source.game->current.tick, reached + 30);
    playback_clear(&tank);
    workers_destroy(tank.workers);
}
END_TEST

SUITE(app_playback, once_its_ration_is_spent_it_lets_time_go_by_and_does_not_owe_it)
