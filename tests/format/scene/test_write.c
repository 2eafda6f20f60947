/* Scenes survive a round trip through their text. */
#include <sys/stat.h>

#include "base/rng.h"
#include "format/assets.h"
#include "format/scene/keys.h"
#include "format/scene/load.h"
#include "format/scene/write.h"
#include "support/games.h"
#include "support/suite.h"

static ModelStore model_store;

/* Strings and lists can have leftovers beyond their ends, so whole scenes cannot be compared. */
static bool same_value(const SceneKey *key, const void *a, const void *b)
{
    switch (key->type) {
    case KEY_AXIOM:
    case KEY_RULES:
    case KEY_NAME:
    case KEY_MODEL:
        return strcmp(a, b) == 0;
    case KEY_XYZ_LIST:
    case KEY_XZ_LIST:
        for (int i = 0; i < ((const StartPositions *)a)->count; i++)
            if (vec3_distance(((const StartPositions *)a)->at[i],
                              ((const StartPositions *)b)->at[i]) != 0)
                return false;
        return ((const StartPositions *)a)->count == ((const StartPositions *)b)->count;
    case KEY_COLOR:
    case KEY_XYZ:
    case KEY_XZ:
        return memcmp(a, b, 3 * sizeof(float)) == 0;
    case KEY_OPTIONAL_COLOR:
        return ((const OptionalColor *)a)->given == ((const OptionalColor *)b)->given &&
               vec3_distance(((const OptionalColor *)a)->value,
                             ((const OptionalColor *)b)->value) == 0;
    case KEY_SEED:
        return ((const Seed *)a)->given == ((const Seed *)b)->given &&
               ((const Seed *)a)->value == ((const Seed *)b)->value;
    default:
        return memcmp(a, b, key->type == KEY_BOOL ? sizeof(bool) : sizeof(int)) == 0;
    }
}

static void assert_same_section(const SceneSection *section, const char *a, const char *b)
{
    const int *count = (const void *)(a + section->count_offset);
    ck_assert(!section->max_count || memcmp(count, b + section->count_offset, sizeof *count) == 0);
    for (int i = 0; i < (section->max_count ? *count : 1); i++) {
        const size_t at = section->offset + (size_t)i * section->size;
        ck_assert(!section->max_count || strcmp(a + at, b + at) == 0);
        for (const SceneKey *key = section->keys; key->name; key++)
            if (!same_value(key, a + at + key->offset, b + at + key->offset))
                ck_abort_msg("%s.%s has changed", section->name, key->name);
    }
}

static void assert_round_trips(const Scene *scene)
{
    static Scene loaded;
    Error error = {""};
    ck_assert_msg(scene_save(scene, "t.ini", &error) &&
                      scene_load(&loaded, &model_store, "t.ini", &error),
                  "%s", error.text);
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++)
        assert_same_section(section, (const char *)scene, (const char *)&loaded);
    model_store_release(&model_store);
}

START_TEST(every_built_in_scene_loads_back_the_same)
{
    for (const Asset *asset = BUILT_IN_SCENES; asset->name; asset++)
        assert_round_trips(scene_with(asset->name, "scene.seed=-12"));
    assert_round_trips(scene_with(project_path("tests/fixtures/scene-1.ini"), ""));
}
END_TEST

START_TEST(any_float_loads_back_the_same)
{
    static Scene scene;
    Rng rng = rng_seeded(4, 0);
    scene_set_defaults(&scene);
    for (scene.eel.start.count = 0; scene.eel.start.count < MAX_START_POSITIONS;
         scene.eel.start.count++)
        scene.eel.start.at[scene.eel.start.count] =
            rng_in_box(&rng, vec3(-1000, -1, -1e-9f), vec3(1000, 1, 1e-9f));
    assert_round_trips(&scene);
}
END_TEST

START_TEST(only_what_differs_is_written_and_briefly)
{
    write_text("t.ini", "[eel]\nspeed = 8\nradius = 0.30\nat = 100 2 3 4 5 6.25\n[tank]\n[fish.a]");
    Bytes text = {0};
    Error error = {""};
    ck_assert(scene_write(scene_with("t.ini", ""), NULL, &text, &error));
    LIST_APPEND(text, 0);
    ck_assert_str_eq(strchr((char *)text.items, '\n'),
                     "\n\n[eel]\nradius = 0.3\nat = 100 2 3, 4 5 6.25\n\n[fish.a]\n");
    free(text.items);
}
END_TEST

START_TEST(a_model_is_found_from_wherever_the_scene_is_saved)
{
    mkdir("art", 0700);
    mkdir("far", 0700);
    write_text("art/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_text("art/t.ini", "[model.m]\nfile = m.obj\n");
    static const char *const cases[][2] = {
        {"t.ini", "= art/m.obj"}, {"art/u.ini", "= m.obj"}, {"far/t.ini", "= /"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = {""};
        ck_assert_msg(scene_save(scene_with("art/t.ini", ""), cases[i][0], &error), "%s",
                      error.text);
        char *text = read_text(cases[i][0], NULL);
        assert_contains(text, cases[i][1]);
        free(text);
        ck_assert_ptr_nonnull(scene_with(cases[i][0], "")->models[0].file.model);
    }
}
END_TEST

SUITE(format_scene_write, every_built_in_scene_loads_back_the_same, any_float_loads_back_the_same,
      only_what_differs_is_written_and_briefly, a_model_is_found_from_wherever_the_scene_is_saved)
