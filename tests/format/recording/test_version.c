/* A recording states the lowest format version that can hold it. */
#include "format/assets.h"
#include "format/recording/block.h"
#include "format/recording/reader.h"
#include "format/recording/schema.h"
#include "format/scene/keys.h"
#include "support/games.h"
#include "support/suite.h"

/* The key's last range must be just what scenes accept. If it is narrower, a range for a new
 * version is missing; if any is wider, some old recording no longer opens. */
static void assert_ranges_end_at(const char *section, const char *key, float low, float high)
{
    const VersionRange *last = NULL;
    for (const SceneRange *row = RECORDED_SCENE_RANGES; row->section; row++) {
        if (strcmp(row->section, section) != 0 || strcmp(row->key ? row->key : "", key) != 0)
            continue;
        ck_assert_msg((float)row->range.low >= low && (float)row->range.high <= high,
                      "[%s] %s no longer takes all that version %d did", section, key,
                      row->range.version);
        if (last && row->range.low == last->low && row->range.high == last->high)
            continue;
        ck_assert_int_gt(row->range.version, last ? last->version : 0);
        last = &row->range;
    }
    ck_assert_msg(last && (float)last->low == low && (float)last->high == high &&
                      last->version <= FORMAT_VERSION,
                  "[%s] %s needs a range from %g to %g in format_version.c", section, key, low,
                  high);
}

static int last_choice(const char *const *choices)
{
    int last = 0;
    while (choices[last + 1])
        last++;
    return last;
}

START_TEST(every_value_that_a_scene_accepts_has_a_version)
{
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++) {
        if (section->max_count > 0)
            assert_ranges_end_at(section->name, "", 0, (float)section->max_count);
        for (const SceneKey *key = section->keys; key->name; key++) {
            if (key->type == KEY_CHOICE)
                assert_ranges_end_at(section->name, key->name, 0, (float)last_choice(key->choices));
            else if (key->type == KEY_TRAITS)
                assert_ranges_end_at(section->name, key->name, 0, TRAIT_COUNT - 1);
            else if (key->low < key->high)
                assert_ranges_end_at(section->name, key->name, key->low, key->high);
        }
    }
}
END_TEST

static int version_of(const Scene *scene)
{
    return format_version_of_scene(scene, RECORDED_SCENE_RANGES);
}

START_TEST(built_in_scenes_are_version_1_in_every_level_of_a_run)
{
    static Scene dressed;
    for (const Asset *asset = BUILT_IN_SCENES; asset->name; asset++) {
        const Scene *scene = scene_with(asset->name, "");
        ck_assert_msg(version_of(scene) == 1, "%s", asset->name);
        for (int level = 0; level < 40; level++) {
            dressed = *scene;
            mode_rules(MODE_RUN)->configure(&dressed, level, level);
            ck_assert_msg(version_of(&dressed) == 1, "%s, level %d", asset->name, level);
        }
    }
}
END_TEST

START_TEST(a_scene_with_a_new_choice_or_a_wider_range_needs_a_newer_version)
{
    static Scene scene;
    const Scene *classic = scene_with("classic", "fish.red.at=5 5 5|tank.size=400 25 10");
    ck_assert_int_eq(version_of(classic), 1);
    scene = *classic;
    scene.species[0].shape = (BodyShape)(last_choice(BODY_SHAPE_NAMES) + 1);
    ck_assert_int_eq(version_of(&scene), NEXT_FORMAT_VERSION);
    scene = *classic;
    scene.tank.size.y = MAX_TANK_SIZE + 1;
    ck_assert_int_eq(version_of(&scene), NEXT_FORMAT_VERSION);
    scene = *classic;
    scene.species[0].start.at[0].z = 1e9f;
    ck_assert_int_eq(version_of(&scene), NEXT_FORMAT_VERSION);
}
END_TEST

START_TEST(a_value_takes_the_version_of_the_first_range_that_holds_it)
{
    LIST_OF(SceneRange) ranges = {0};
    for (const SceneRange *row = RECORDED_SCENE_RANGES; row->section; row++)
        LIST_APPEND(ranges, *row);
    LIST_APPEND(ranges, ((SceneRange){"eel", "speed", {7, 0.5, 1e6}}));
    LIST_APPEND(ranges, (SceneRange){0});
    static Scene scene;
    scene_set_defaults(&scene);
    ck_assert_int_eq(format_version_of_scene(&scene, ranges.items), 1);
    scene.eel.speed = 1e5f;
    ck_assert_int_eq(format_version_of_scene(&scene, ranges.items), 7);
    free(ranges.items);
}
END_TEST

START_TEST(stages_and_blocks_report_the_version_that_they_need)
{
    Game *game = classic_with(1, "");
    Bytes bytes = {0};
    ck_assert_int_eq(schema_pack_stage(&bytes, 0, game->stage), 1);
    game->stage->scene.eel.speed = 1e5f;
    ck_assert_int_eq(schema_pack_stage(&bytes, 0, game->stage), NEXT_FORMAT_VERSION);

    BlockWriter writer = {.header.position_steps = FINE_POSITION_STEPS};
    block_writer_add(&writer, 0, 0, &game->current);
    ck_assert_int_eq(writer.version, 1);
    game->current.props.items[0].kind = (PropKind)100;
    block_writer_add(&writer, 0, 1, &game->current);
    game->current.props.items[0].kind = PROP_PEBBLE;
    block_writer_add(&writer, 0, 2, &game->current);
    ck_assert_int_eq(writer.version, NEXT_FORMAT_VERSION);
    block_writer_release(&writer);
    free(bytes.items);
    game_destroy(game);
}
END_TEST

/* Records three seconds, and lets `change` alter the game at that tick. */
static void assert_called_newer(void (*change)(Game *game), int at)
{
    Error error;
    Game *game = classic_with(1, "");
    Recorder *recorder = recorder_create("a.eel", &error);
    for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
        game->current.tick = tick;
        if (tick == at)
            change(game);
        if (tick == 0 || tick == at)
            recorder_set_stage(recorder, game->stage);
        recorder_add(recorder, &game->current);
    }
    ck_assert(recorder_finish(recorder, &error));
    ck_assert_ptr_null(recording_open("a.eel", &error));
    assert_contains(error.text, "this eeltank reads only up to");
    game_destroy(game);
}

static void add_unknown_prop(Game *game)
{
    game->current.props.items[0].kind = (PropKind)100;
}

static void add_unknown_shape(Game *game)
{
    game->stage->scene.species[0].shape = (BodyShape)100;
}

START_TEST(a_file_with_something_new_at_any_point_is_called_newer_and_not_damaged)
{
    for (int at = 0; at <= 2 * TICK_RATE; at += 2 * TICK_RATE) {
        assert_called_newer(add_unknown_prop, at);
        assert_called_newer(add_unknown_shape, at);
    }
}
END_TEST

SUITE(format_recording_version,
      a_file_with_something_new_at_any_point_is_called_newer_and_not_damaged,
      every_value_that_a_scene_accepts_has_a_version,
      built_in_scenes_are_version_1_in_every_level_of_a_run,
      a_scene_with_a_new_choice_or_a_wider_range_needs_a_newer_version,
      a_value_takes_the_version_of_the_first_range_that_holds_it,
      stages_and_blocks_report_the_version_that_they_need)
