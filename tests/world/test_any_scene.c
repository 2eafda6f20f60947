/* Scenes drawn at random from the table of keys, and so from every key that will ever be added. */
#include "base/text.h"
#include "format/scene/keys.h"
#include "format/scene/load.h"
#include "support/games.h"
#include "support/suite.h"

/* Often one end of the range or the other, for that is where things break. */
static float any_between(Rng *rng, float low, float high)
{
    const float share = rng_between(rng, -0.4f, 1.4f);
    return share <= 0 ? low : share >= 1 ? high : mix(low, high, share * share);
}

/* Counts and sizes are kept small, so that many scenes can be tried. */
static void append_any_value(char *text, size_t size, const SceneKey *key, Rng *rng)
{
    int choice_count = 0;
    while (key->choices && key->choices[choice_count])
        choice_count++;
    const bool tank = strcmp(key->name, "size") == 0 && key->type == KEY_XYZ;
    const bool point = key->type == KEY_XYZ || key->type == KEY_XYZ_LIST;
    if (key->type == KEY_INT)
        text_append(
            text, size, "%d",
            (int)any_between(
                rng, key->low,
                float_min(key->high, strcmp(key->name, "generations") ? key->low + 12 : 3)));
    else if (key->type == KEY_FLOAT)
        text_append(text, size, "%.9g", any_between(rng, key->low, key->high));
    else if (key->type == KEY_BOOL)
        text_append(text, size, "%u", rng_next(rng) % 2);
    else if (choice_count > 0)
        text_append(text, size, "%s", key->choices[rng_next(rng) % (uint32_t)choice_count]);
    else if (point || key->type == KEY_XZ || key->type == KEY_XZ_LIST)
        for (int axis = point ? 0 : 1; axis < 3; axis++)
            text_append(text, size, "%.9g ", any_between(rng, key->low, tank ? 45 : key->high));
    else
        text_append(text, size, "%s", key->type == KEY_MODEL ? "chest" : key->default_text);
}

static void write_any_scene(Rng *rng)
{
    static char text[16384];
    text[0] = '\0';
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++) {
        text_append(text, sizeof text, "[%s%s]\n", section->name, section->max_count ? ".a" : "");
        for (const SceneKey *key = section->keys; key->name; key++) {
            const bool capped = strcmp(section->name, "obstacle") == 0 && key->type == KEY_FLOAT;
            if (key->type == KEY_DIRECTIVE || capped ||
                (rng_next(rng) % 3 == 0 && key->type != KEY_MODEL))
                continue;
            text_append(text, sizeof text, "%s = ", key->name);
            append_any_value(text, sizeof text, key, rng);
            text_append(text, sizeof text, "\n");
        }
    }
    write_text("any.ini", text);
}

static void assert_in_tank(const Game *game, Vec3 at, const char *what)
{
    const Vec3 size = game->stage->size;
    if (!(at.x >= 0 && at.x <= size.x && at.y >= 0 && at.y <= size.y && at.z >= 0 &&
          at.z <= size.z))
        ck_abort_msg("seed %d: a %s is at (%g, %g, %g)", (int)game->seed, what, at.x, at.y, at.z);
}

START_TEST(whatever_the_scene_and_the_keys_nothing_is_nan_or_leaves_the_water_or_hangs)
{
    const char *asked = getenv("ANY_SCENES");
    for (int seed = 0; seed < (asked ? (int)strtol(asked, NULL, 10) : 120); seed++) {
        Rng rng = rng_seeded(seed, 0);
        write_any_scene(&rng);
        Game *game = game_create(scene_with("any.ini", ""), seed);
        scene_with("classic", ""); /* This frees the models that the game was made from. */
        Intent intent = {0};
        drive_by(game, &intent);
        for (int spell = 0; spell < 24; spell++) {
            const Vec3 keys = rng_in_box(&rng, vec3(-1, -1, 0), vec3(1, 1, 1));
            intent = (Intent){roundf(keys.x), roundf(keys.y), keys.z > 0.7f};
            const Snapshot *snapshot = run_for(game, 15);
            assert_all_in_water(game);
            for (int i = 0; i < snapshot->crabs.count; i++)
                assert_in_tank(game, snapshot->crabs.items[i].position, "crab");
            for (int i = 0; i < snapshot->props.count; i++)
                assert_in_tank(game, snapshot->props.items[i].sphere.centre, "prop");
        }
        View view = plain_view(32, 20);
        view.camera.kind = (CameraKind)(seed % CAMERA_COUNT);
        Framebuffer picture = picture_of(game, &view, 1, simd_default());
        framebuffer_release(&picture);
        game_destroy(game);
    }
}
END_TEST

SUITE(world_any_scene, whatever_the_scene_and_the_keys_nothing_is_nan_or_leaves_the_water_or_hangs)
