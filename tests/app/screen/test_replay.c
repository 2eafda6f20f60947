#include <stdlib.h>

#include "app/session.h"
#include "support/games.h"
#include "support/suite.h"

START_TEST(a_replay_shows_the_lanes_while_a_won_run_swims_on)
{
    Game *game = game_create(scene_with("classic", "scene.mode=run"), 1);
    Session *session = calloc(1, sizeof *session);
    void *replay = calloc(1, SCREEN_REPLAY.state_size);
    session->depth = 1;
    session->playback.stage = game->stage;
    session->playback.snapshot = &game->current;
    for (int lost = 0; lost <= 1; lost++) {
        game->current.match.state = lost ? STATE_LOST : STATE_WON;
        View view = plain_view(80, 46);
        SCREEN_REPLAY.set_view(session, replay, &view);
        ck_assert_int_eq(view.depth_cues, !lost);
    }
    free(replay);
    free(session);
    game_destroy(game);
}
END_TEST

SUITE(app_screen_replay, a_replay_shows_the_lanes_while_a_won_run_swims_on)
