/* Paces a game to real time, and holds the snapshot that the main loop draws. */
#include "app/playback.h"

#include <string.h>

#include "base/clock.h"
#include "world/mode/run.h"

/* A longer gap between frames, in seconds, means that the machine slept. It is not caught up. */
static const double MAX_CATCH_UP = 10;

/* A finished game may run on all night, so the last game keeps only this many ticks of that. */
enum { TICKS_KEPT_AFTER_END = 3 * TICK_RATE };

bool playback_is_over(const Stage *stage, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    const bool swims_on =
        match->state == STATE_WON && stage_rules(stage)->has_lives && !run_is_over(match);
    return match->state != STATE_PLAYING && !swims_on;
}

static void record_tick(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Playback *playback = context;
    capture_add(&playback->source.capture, stage, snapshot);
    capture_add(&playback->last_game, stage, snapshot);
    if (playback_is_over(stage, snapshot) && ++playback->ticks_after_end == TICKS_KEPT_AFTER_END)
        capture_end_last_game(&playback->last_game);
}

static void show_snapshot(Playback *playback, const Stage *stage, const Snapshot *snapshot)
{
    if (!playback->renderer)
        playback->renderer = renderer_create(stage, playback->workers, simd_default());
    renderer_set_stage(playback->renderer, stage);
    playback->stage = stage;
    playback->snapshot = snapshot;
}

void playback_clear(Playback *playback)
{
    if (playback->renderer)
        renderer_destroy(playback->renderer);
    source_unload(&playback->source);
    capture_end_last_game(&playback->last_game);
    *playback = (Playback){.workers = playback->workers,
                           .source = playback->source,
                           .last_game = playback->last_game,
                           .skip_last_game = playback->skip_last_game};
}

void playback_start_game(Playback *playback, const Scene *scene, int32_t seed)
{
    playback_clear(playback);
    Game *game = playback->source.game = game_create(scene, seed);
    show_snapshot(playback, game->stage, &game->current);
}

const Game *playback_game(const Playback *playback)
{
    return playback->source.game;
}

void playback_set_budget(Playback *playback, double seconds)
{
    playback->has_budget = true;
    playback->budget = seconds;
}

void playback_keep_last_game(Playback *playback)
{
    if (!playback->skip_last_game && !playback->last_game.is_last_game)
        capture_begin_last_game(&playback->last_game);
}

void playback_advance(Playback *playback, double seconds)
{
    Game *game = playback->source.game;
    /* Recording starts only now, so that a session that fails to start replaces no recording. */
    if (!game->observer.on_tick)
        game_observe(game, (Observer){record_tick, playback});
    playback->ticks += TICK_RATE * fmin(seconds, MAX_CATCH_UP);
    while ((double)game->current.tick < playback->ticks &&
           (!playback->has_budget || playback->budget > 0)) {
        const double began = clock_now();
        game_step(game);
        playback->budget -= clock_now() - began;
    }
    playback->ticks = fmin(playback->ticks, (double)game->current.tick);
    const Snapshot *snapshot = game_interpolate(game, playback->ticks);
    show_snapshot(playback, game->stage, snapshot);
}

void playback_set_driver(Playback *playback, Driver driver)
{
    playback->source.game->driver = driver;
}

static World *world_of(const Playback *playback)
{
    return playback->source.game->world;
}

/* Takes the current snapshot again, after the world has been changed between ticks. */
static void refresh(Playback *playback)
{
    Snapshot *current = &playback->source.game->current;
    world_take_snapshot(world_of(playback), current);
    playback->ticks = (double)current->tick;
    playback->snapshot = current;
}

void playback_hold_start(Playback *playback)
{
    game_hold(playback->source.game);
}

void playback_feed(Playback *playback, Vec3 over)
{
    world_feed(world_of(playback), over);
    refresh(playback);
}

const Zones *playback_zones(const Playback *playback)
{
    return &world_of(playback)->zones;
}

void playback_set_zones(Playback *playback, const Zones *zones)
{
    world_set_zones(world_of(playback), zones);
    refresh(playback);
}

static int find_mark(const World *world, int fish_id)
{
    for (int i = 0; i < world->selected_count; i++)
        if (world->selected_fish[i] == fish_id)
            return i;
    return NOT_FOUND;
}

void playback_toggle_mark(Playback *playback, int fish_id)
{
    World *world = world_of(playback);
    const int index = find_mark(world, fish_id);
    if (index != NOT_FOUND || world->selected_count == MAX_SELECTED_FISH) {
        const int removed = int_max(index, 0);
        memmove(&world->selected_fish[removed], &world->selected_fish[removed + 1],
                (size_t)(--world->selected_count - removed) * sizeof *world->selected_fish);
    }
    if (index == NOT_FOUND)
        world->selected_fish[world->selected_count++] = fish_id;
    refresh(playback);
}

bool playback_is_marked(const Playback *playback, int fish_id)
{
    return find_mark(world_of(playback), fish_id) != NOT_FOUND;
}

void playback_show(Playback *playback, const Stage *stage, const Snapshot *snapshot)
{
    show_snapshot(playback, stage, snapshot);
    source_unload(&playback->source);
    playback->ticks = (double)snapshot->tick + (double)snapshot->tick_fraction;
}

void playback_show_source(Playback *playback, Source *source, double ticks)
{
    const Stage *stage = NULL;
    const Snapshot *snapshot = source_snapshot_at(source, ticks, &stage);
    playback_show(playback, stage, snapshot);
}

void playback_record(Playback *playback, const Stage *stage, const Snapshot *snapshot)
{
    playback_keep_last_game(playback);
    capture_add(&playback->source.capture, stage, snapshot);
    capture_add(&playback->last_game, stage, snapshot);
}
