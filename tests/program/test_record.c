#include <unistd.h>

#include "app/source.h"
#include "format/recording/reader.h"
#include "format/wav.h"
#include "support/games.h"
#include "support/png_pixels.h"
#include "support/program.h"
#include "support/suite.h"

#define SMALL " --size 32x18 --samples 1 "

enum { TANKS = 20 };

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

/* The same words, and numbers that are near. */
static void assert_alike(const char *a, const char *b)
{
    while (*a || *b) {
        char *ends[2] = {NULL, NULL};
        if (*a == '-' || (*a >= '0' && *a <= '9')) {
            if (fabs(strtod(a, &ends[0]) - strtod(b, &ends[1])) > 0.01)
                ck_abort_msg("%.40s is not %.40s", a, b);
            a = ends[0];
            b = ends[1];
        } else if (*a++ != *b++) {
            ck_abort_msg("%.40s is not %.40s", a - 1, b - 1);
        }
    }
}

static bool same_files(const char *one, const char *other)
{
    size_t sizes[2];
    char *texts[2] = {read_text(one, &sizes[0]), read_text(other, &sizes[1])};
    const bool same = sizes[0] == sizes[1] && memcmp(texts[0], texts[1], sizes[0]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

START_TEST(a_run_through_several_tanks_is_one_recording_that_traces_as_it_did_live)
{
    char *live = strdup(run_program("trace --mode run --ticks 1800 --every 50 --record a.eel").out);
    ck_assert_int_ge(count_of(live, "\"terrain\""), 2);
    const Outcome again = run_program("trace a.eel --every 50");
    ck_assert_str_eq(again.errors, "");
    assert_alike(live, again.out);
    free(live);
    assert_contains(run_program("check a.eel").out, "tank 2, from tick ");
    ck_assert_int_eq(count_of(run_program("trace a.eel --ticks 3").out, "{\"tick\""), 4);
    ck_assert_int_eq(count_of(run_program("trace a.eel --ticks 9999 --every 900").out, "{\"tick\""),
                     3);
}
END_TEST

START_TEST(the_first_version_of_the_format_still_plays)
{
    ck_assert_int_eq(symlink(project_path("tests/fixtures/classic-1.eel"), "old.eel"), 0);
    const Outcome checked = run_program("check old.eel");
    ck_assert_str_eq(checked.errors, "");
    assert_contains(checked.out, "version 1, of 2.00 seconds (120 ticks) in 1 tank\n");
    assert_contains(checked.out, "classic, seed 7, 1 eel: you\n");
    const char *trace = run_program("trace old.eel --every 120").out;
    assert_contains(trace, "\"eaten\":2,\"body\":[[5.8203,9.0859,16.4688,1.0000],");
    assert_contains(trace, "{\"at\":[12.7188,3.2578,17.1328],\"state\":\"move\"}");
    ck_assert_int_eq(run_program("render old.eel -o a.png" SMALL).status, 0);

    Error error;
    Recording *recording = recording_open("old.eel", &error);
    const Stage *stage = NULL;
    const Snapshot *snapshot = recording_snapshot_at(recording, 0, &stage);
    ck_assert_int_eq(snapshot->fish.count, 2);
    ck_assert_str_eq(snapshot->zones.bowls[0].name, "left");
    ck_assert_int_eq(stage->plants.count, 2);
    ck_assert_int_eq(stage->ornaments.count, 1);
    ck_assert_int_eq(stage->scene.models[0].file.model->lods[0].triangles.count, 4);
    recording_close(recording);
}
END_TEST

START_TEST(a_recording_renders_in_parts_with_its_original_sound)
{
    ck_assert_int_eq(
        run_program("render --frames 9 --fps 2 -o l#.png --audio l.wav --record a.eel" SMALL)
            .status,
        0);
    assert_contains(run_program("check a.eel").out, "(269 ticks)");
    const Outcome whole = run_program("render a.eel --frames 11 --fps 2 --hud -o w##.png" SMALL);
    assert_contains(whole.errors, "has 9 frames");
    run_program("render a.eel --frames 11 --fps 2 --hud --part 2/2 -o p##.png" SMALL);
    ck_assert(same_files("w07.png", "p07.png") && same_files("w09.png", "w10.png"));
    ck_assert(!same_files("w07.png", "w08.png"));

    run_program("render a.eel --frames 9 --fps 2 -o r#.png --audio r.wav" SMALL);
    size_t sizes[2];
    char *sounds[2] = {read_text("l.wav", &sizes[0]), read_text("r.wav", &sizes[1])};
    ck_assert_uint_eq(sizes[0], sizes[1]);
    int loudest = 0;
    for (size_t i = 45; i < sizes[0] - WAV_TRAILER_SIZE; i += 2) {
        loudest = int_max(loudest, (int8_t)sounds[1][i]);
        if (abs((int8_t)sounds[0][i] - (int8_t)sounds[1][i]) > 1)
            ck_abort_msg("the sounds part at byte %zu", i);
    }
    ck_assert_int_gt(loudest, 10);
    free(sounds[0]);
    free(sounds[1]);

    run_program("render a.eel --frames 6 --fps 2 --hud --loop --audio o.wav -o o#.png" SMALL);
    ck_assert(same_pixels("o0.png", "w06.png"));
}
END_TEST

START_TEST(a_cut_recording_goes_as_far_as_it_can_with_a_warning)
{
    size_t size = 0;
    run_program("trace --ticks 179 --every 999 --record a.eel");
    free(read_text("a.eel", &size));
    ck_assert_int_eq(truncate("a.eel", (off_t)size - 100), 0);
    static const char *const commands[] = {"check a.eel", "render a.eel -o a.png --size 32x18",
                                           "trace a.eel"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Outcome outcome = run_program(commands[i]);
        ck_assert_int_eq(outcome.status, 0);
        assert_contains(outcome.errors, "eeltank: warning: a.eel: is cut off");
    }
    ck_assert_int_eq(count_of(run_program("trace a.eel").out, "{\"tick\""), 120);
}
END_TEST

START_TEST(a_recording_replaces_no_other_file_and_refuses_game_options)
{
    write_text("mine.ini", "[eel]\n");
    assert_refused("trace --scene mine.ini --record mine.ini", 1, "replaces only a recording");
    assert_refused("play --record nowhere/a.eel", 1, "nowhere/a.eel");
    assert_refused("trace mine.ini", 1, "is not a recording");
    run_program("trace --ticks 5 --record a.eel");
    run_program("trace --ticks 70 --record a.eel");
    assert_refused("play --record a.eel", 1, "terminal");
    assert_refused("trace a.eel --record a.eel", 2, "--record is for a new game");
    assert_refused("render a.eel --seed 2 -o a.png", 2, "--seed is for a new game");
    assert_refused("trace a.eel b.eel", 2, "b.eel");
    assert_contains(run_program("check a.eel").out, "(70 ticks)");
}
END_TEST

/* One tick in each of so many tanks, whose seeds count from 0. */
static void record_tanks(const char *path, int count)
{
    Error error;
    Game *game = classic_with(1, "");
    Recorder *recorder = recorder_create(path, &error);
    for (int i = 0; i < count; i++) {
        game->stage->seed = i;
        recorder_set_stage(recorder, game->stage);
        recorder_add(recorder, &game->current);
    }
    ck_assert(recorder_finish(recorder, &error));
    game_destroy(game);
}

typedef struct {
    Source source;
    const Stage *seen[TANKS]; /* each is retained */
} Viewing;

/* It shows every tank after the first, as replay and render do. */
static void *view_later_tanks(void *context)
{
    Viewing *viewing = context;
    Workers *workers = workers_create(1);
    Renderer *painter = renderer_create(viewing->seen[0], workers, simd_default());
    for (int i = 1; i < TANKS; i++) {
        source_snapshot_at(&viewing->source, i, &viewing->seen[i]);
        renderer_set_stage(painter, stage_retain(viewing->seen[i]));
    }
    renderer_destroy(painter);
    workers_destroy(workers);
    return NULL;
}

/* The test holds a reference to each stage, and so can see who else still does. */
START_TEST(only_a_few_stages_stay_in_memory_and_one_that_a_thread_is_drawing_is_among_them)
{
    Error error;
    record_tanks("a.eel", TANKS);
    Viewing viewing = {.source = {.recording = recording_open("a.eel", &error)}};
    source_snapshot_at(&viewing.source, 0, &viewing.seen[0]);
    stage_retain(viewing.seen[0]);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, view_later_tanks, &viewing), 0);
    pthread_join(thread, NULL);

    int held = 0;
    for (int i = 0; i < TANKS; i++) {
        ck_assert_int_eq(viewing.seen[i]->seed, i);
        held += viewing.seen[i]->extra_references > 0;
    }
    ck_assert_int_le(held, 5);
    ck_assert_int_gt(viewing.seen[0]->extra_references, 0);

    const Stage *again = NULL;
    recording_snapshot_at(viewing.source.recording, 1, &again);
    ck_assert(again != viewing.seen[1] && again->seed == 1);
    source_close(&viewing.source);
    for (int i = 0; i < TANKS; i++) {
        ck_assert_int_eq(viewing.seen[i]->extra_references, 0);
        stage_destroy(viewing.seen[i]);
    }
}
END_TEST

START_TEST(each_of_many_tanks_is_counted_traced_and_drawn_alike_by_any_number_of_threads)
{
    record_tanks("a.eel", TANKS);
    assert_contains(run_program("check a.eel").out, "in 20 tanks");
    ck_assert_int_eq(count_of(run_program("trace a.eel").out, "\"terrain\""), TANKS);
    run_program("render a.eel --frames 20 --fps 60 --threads 1 -o a##.png" SMALL);
    run_program("render a.eel --frames 20 --fps 60 --threads 6 -o b##.png" SMALL);
    for (int i = 0; i < TANKS; i++) {
        char names[2][32];
        snprintf(names[0], sizeof names[0], "a%02d.png", i);
        snprintf(names[1], sizeof names[1], "b%02d.png", i);
        ck_assert(same_files(names[0], names[1]));
    }
}
END_TEST

SUITE(program_record,
      only_a_few_stages_stay_in_memory_and_one_that_a_thread_is_drawing_is_among_them,
      each_of_many_tanks_is_counted_traced_and_drawn_alike_by_any_number_of_threads,
      a_run_through_several_tanks_is_one_recording_that_traces_as_it_did_live,
      the_first_version_of_the_format_still_plays,
      a_recording_renders_in_parts_with_its_original_sound,
      a_cut_recording_goes_as_far_as_it_can_with_a_warning,
      a_recording_replaces_no_other_file_and_refuses_game_options)
