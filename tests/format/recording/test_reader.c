/* Recordings play back as they were made, in any order, and despite damage. */
#include "format/recording/block.h"
#include "format/recording/chunk.h"
#include "format/recording/reader.h"
#include "support/games.h"
#include "support/suite.h"

static void record(const char *path, const char *scene, const char *settings, int ticks)
{
    Error error;
    Game *game = game_create(scene_with(scene, settings), 1);
    Recorder *recorder = recorder_create(path, &error);
    const Stage *stage = NULL;
    for (int tick = 0; tick <= ticks; tick++) {
        const Snapshot *snapshot = game_step_to(game, tick);
        if (game->stage != stage)
            recorder_set_stage(recorder, stage = game->stage);
        recorder_add(recorder, snapshot);
    }
    ck_assert(recorder_finish(recorder, &error));
    game_destroy(game);
}

static Recording *open_or_fail(const char *path)
{
    Error error = {""};
    Recording *recording = recording_open(path, &error);
    ck_assert_msg(recording, "%s", error.text);
    return recording;
}

static void assert_alike(const Snapshot *a, const Snapshot *b)
{
    float farthest = 0;
    if (a->tick != b->tick || a->spheres.count != b->spheres.count ||
        a->fish.count != b->fish.count || a->props.count != b->props.count ||
        a->events.count != b->events.count || a->match.state != b->match.state ||
        a->match.clock != b->match.clock || a->eels.items->score != b->eels.items->score ||
        a->eels.items->traits != b->eels.items->traits)
        ck_abort_msg("tick %d is not as it was", (int)b->tick);
    for (int i = 0; i < a->spheres.count; i++)
        farthest = float_max(farthest,
                             vec3_distance(a->spheres.items[i].centre, b->spheres.items[i].centre));
    for (int i = 0; i < a->fish.count; i++) {
        farthest = float_max(farthest,
                             vec3_distance(a->fish.items[i].position, b->fish.items[i].position));
        farthest = float_max(farthest,
                             vec3_distance(a->fish.items[i].velocity, b->fish.items[i].velocity));
    }
    for (int i = 0; i < a->crabs.count; i++)
        farthest = float_max(farthest,
                             vec3_distance(a->crabs.items[i].position, b->crabs.items[i].position));
    if (farthest > 0.01f)
        ck_abort_msg("tick %d is out by %g", (int)b->tick, farthest);
}

START_TEST(a_minute_is_small_and_plays_as_it_happened_through_every_level)
{
    static const char *const modes[] = {"scene.mode=classic", "scene.mode=run", "scene.mode=race"};
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        record("a.eel", "classic", modes[mode], 60 * TICK_RATE);
        Recording *recording = open_or_fail("a.eel");
        const RecordingInfo info = recording_info(recording);
        ck_assert_int_lt(info.bytes - info.stage_bytes, 500 * 1024);
        ck_assert(info.ticks == 60 * TICK_RATE && (info.stages > 1) == (mode == 1));
        Game *game = classic_with(1, modes[mode]);
        for (int tick = 0; tick <= info.ticks; tick++) {
            const Stage *stage = NULL;
            const Snapshot *played = recording_snapshot_at(recording, tick, &stage);
            assert_alike(played, game_step_to(game, tick));
            if (stage->seed != game->stage->seed)
                ck_abort_msg("tick %d is in the wrong tank", tick);
        }
        ck_assert_ptr_null(recording_warning(recording));
        game_destroy(game);
        recording_close(recording);
    }
}
END_TEST

START_TEST(snapshots_can_be_read_in_any_order_and_between_ticks)
{
    record("a.eel", "classic", "", 300);
    Recording *recording = open_or_fail("a.eel");
    static const double times[] = {250, 59.5, 59, 60, 3.25, 299.75, 0, 120, 119, 300};
    for (int i = 0; i < COUNT_OF(times); i++) {
        const Stage *stage = NULL;
        Game *game = classic_with(1, "");
        assert_alike(recording_snapshot_at(recording, times[i], &stage),
                     game_step_to(game, times[i]));
        game_destroy(game);
    }
    const Stage *stage = NULL;
    ck_assert_int_eq(recording_snapshot_at(recording, 1e9, &stage)->tick, 300);
    ck_assert_int_eq(recording_snapshot_at(recording, -5, &stage)->tick, 0);
    recording_close(recording);
}
END_TEST

START_TEST(a_replay_draws_the_same_models_plants_and_track)
{
    static const char *const scenes[] = {"reef", "race"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        record("a.eel", scenes[i], "", 200);
        Recording *recording = open_or_fail("a.eel");
        Game *game = game_create(scene_with(scenes[i], ""), 1);
        run_for(game, 200);
        const View view = plain_view(160, 90);
        Framebuffer live = picture_of(game, &view, 1, simd_default());
        const Stage *stage = NULL;
        Game replay = {.current = *recording_snapshot_at(recording, 200, &stage)};
        replay.stage = (Stage *)stage;
        Framebuffer played = picture_of(&replay, &view, 1, simd_default());
        int unlike = 0;
        for (int at = 0; at < 160 * 90; at++)
            unlike += abs(pixel_green(live.pixels[at]) - pixel_green(played.pixels[at])) > 24;
        ck_assert_int_lt(unlike, 100);
        framebuffer_release(&live);
        framebuffer_release(&played);
        game_destroy(game);
        recording_close(recording);
    }
}
END_TEST

static Bytes five_seconds(void)
{
    Error error;
    Bytes bytes = {0};
    record("a.eel", "classic", "", 5 * TICK_RATE - 1);
    ck_assert(file_read("a.eel", 1 << 24, &bytes, &error));
    return bytes;
}

static Recording *open_as(const Bytes *bytes, Error *error)
{
    ck_assert(file_write("b.eel", bytes, error));
    return recording_open("b.eel", error);
}

START_TEST(playback_stops_at_a_truncation_and_continues_past_damage)
{
    Error error;
    const Stage *stage = NULL;
    Bytes bytes = five_seconds();
    bytes.count -= 10;
    Recording *recording = open_as(&bytes, &error);
    assert_contains(recording_warning(recording)->text, "b.eel: is cut off at byte");
    ck_assert_int_eq(recording_info(recording).ticks, 4 * TICK_RATE - 1);
    const RecordingInfo info = recording_info(recording);
    recording_close(recording);

    bytes.count += 10;
    bytes.items[(info.stage_bytes + bytes.count) / 2] ^= 1;
    recording = open_as(&bytes, &error);
    assert_contains(recording_warning(recording)->text, "b.eel: is damaged at byte");
    ck_assert_int_eq(recording_snapshot_at(recording, 150, &stage)->tick, 119);
    ck_assert_int_eq(recording_snapshot_at(recording, 290, &stage)->tick, 290);
    recording_close(recording);

    bytes.count = 100;
    ck_assert_ptr_null(open_as(&bytes, &error));
    assert_contains(error.text, "before anything that can be played");
    free(bytes.items);
}
END_TEST

START_TEST(an_unknown_chunk_is_skipped_and_a_newer_version_is_named)
{
    Error error;
    Bytes whole = five_seconds();
    Bytes bytes = {0};
    bytes_append(&bytes, whole.items, STREAM_HEADER_SIZE);
    const int start = chunk_begin(&bytes, "NOTE");
    pack_text(&bytes, "REEL and STAG");
    chunk_end(&bytes, start);
    bytes_append(&bytes, whole.items + STREAM_HEADER_SIZE,
                 (size_t)whole.count - STREAM_HEADER_SIZE);
    Recording *recording = open_as(&bytes, &error);
    ck_assert(!recording_warning(recording) &&
              recording_info(recording).ticks == 5 * TICK_RATE - 1);
    recording_close(recording);

    bytes.items[MAGIC_SIZE] = 7;
    ck_assert_ptr_null(open_as(&bytes, &error));
    assert_contains(error.text, "of version 7, and this eeltank reads only up to 2");
    free(bytes.items);
    free(whole.items);
}
END_TEST

START_TEST(a_long_gap_is_cut_out_and_a_block_that_claims_one_is_damage)
{
    Error error;
    Game *game = classic_with(1, "");
    Recorder *recorder = recorder_create("a.eel", &error);
    Snapshot snapshot = game->current;
    recorder_set_stage(recorder, game->stage);
    for (; snapshot.tick < 3000000; snapshot.tick += 1000000)
        recorder_add(recorder, &snapshot);
    ck_assert(recorder_finish(recorder, &error));

    Bytes bytes = {0};
    ck_assert(file_read("a.eel", 1 << 24, &bytes, &error));
    BlockWriter writer = {.header.position_steps = FINE_POSITION_STEPS};
    block_writer_add(&writer, 0, (int64_t)1 << 39, &snapshot);
    block_writer_flush(&writer, &bytes);
    Recording *recording = open_as(&bytes, &error);
    ck_assert_int_eq(recording_info(recording).ticks, 2);
    assert_contains(recording_warning(recording)->text, "is damaged at byte");
    recording_close(recording);
    block_writer_release(&writer);
    free(bytes.items);
    game_destroy(game);
}
END_TEST

SUITE(format_recording_reader, a_long_gap_is_cut_out_and_a_block_that_claims_one_is_damage,
      a_minute_is_small_and_plays_as_it_happened_through_every_level,
      snapshots_can_be_read_in_any_order_and_between_ticks,
      a_replay_draws_the_same_models_plants_and_track,
      playback_stops_at_a_truncation_and_continues_past_damage,
      an_unknown_chunk_is_skipped_and_a_newer_version_is_named)
