#include "app/playback.h"
#include "support/games.h"
#include "support/suite.h"

START_TEST(time_beyond_the_simulation_budget_is_dropped_and_not_caught_up)
{
    Playback playback = {.workers = workers_create(1)};
    playback_start_game(&playback, scene_with("classic", ""), 1);
    playback_advance(&playback, 0.5);
    ck_assert_int_eq(playback.source.game->current.tick, 30);

    playback_set_budget(&playback, 1e-9);
    playback_advance(&playback, 5);
    const int64_t reached = playback.source.game->current.tick;
    ck_assert(reached > 30 && reached < 100);
    playback_advance(&playback, 5);
    ck_assert_int_eq(playback.snapshot->tick, reached);

    playback_set_budget(&playback, HUGE_VAL);
    playback_advance(&playback, 0.5);
    ck_assert_int_eq(playback.source.game->current.tick, reached + 30);
    playback_clear(&playback);
    workers_destroy(playback.workers);
}
END_TEST

SUITE(app_playback, time_beyond_the_simulation_budget_is_dropped_and_not_caught_up)
