/* What the coil rules add to traces and recordings. */
#include "format/trace.h"
#include "support/games.h"
#include "support/suite.h"

#include "format/recording/schema.h"

static Game *game_at_first_coil(void)
{
    Game *game = classic_with(2, "scene.mode=zen");
    while (game->current.match.hit_stop == 0 && game->current.tick < 30 * TICK_RATE)
        game_step(game);
    ck_assert_int_gt(game->current.match.hit_stop, 0);
    return game;
}

static char *line_of(const Game *game)
{
    FILE *file = fopen("line.json", "w");
    ck_assert_ptr_nonnull(file);
    trace_snapshot(file, game->stage, &game->current);
    fclose(file);
    return read_text("line.json", NULL);
}

START_TEST(a_line_has_the_lanes_the_hazards_and_the_events_of_its_own_tick)
{
    Game *game = game_at_first_coil();
    LIST_APPEND(game->current.props, ((Prop){PROP_HUNTER, .sphere = {{1, 2, 3}, 1}}));
    char *line = line_of(game);
    assert_contains(line, "\"hazards\":[{\"kind\":\"hunter\",\"at\":[1.0000,2.0000,3.0000]}]");
    assert_contains(line, "{\"kind\":\"coil\",\"eel\":0,\"count\":");
    assert_contains(line, "\"lane\":");
    free(line);
    game_step(game);
    line = line_of(game);
    assert_contains(line, "\"events\":[]");
    free(line);
    game_destroy(game);
}
END_TEST

START_TEST(a_snapshot_with_lanes_needs_version_2_and_is_read_back)
{
    Game *game = game_at_first_coil();
    const Snapshot *written = &game->current;
    TableSet tables = {0};
    Snapshot read = {0};
    ck_assert_int_eq(schema_write_snapshot(&tables, written, 128), 2);
    ck_assert(schema_read_snapshot(&tables, game->stage, 128, &read));
    ck_assert(read.match.lanes);
    ck_assert_int_eq(read.match.hit_stop, written->match.hit_stop);
    ck_assert_int_eq(read.eels.items->lane, written->eels.items->lane);
    ck_assert_float_eq_tol(read.eels.items->length, written->eels.items->length, 0.1f);
    ck_assert_float_eq(read.eels.items->spent_from, 1);
    ck_assert_int_eq(read.fish.items->kind, PREY_SHOAL);
    ck_assert_int_eq(read.events.items[read.events.count - 1].points,
                     written->events.items[written->events.count - 1].points);
    snapshot_release(&read);
    free(tables.tables.items);
    free(tables.cells.items);
    game_destroy(game);
}
END_TEST

SUITE(format_trace, a_line_has_the_lanes_the_hazards_and_the_events_of_its_own_tick,
      a_snapshot_with_lanes_needs_version_2_and_is_read_back)
