#include "support/games.h"

#include "format/scene/load.h"
#include "support/suite.h"

static ModelStore model_store;

const Scene *scene_with(const char *name, const char *settings)
{
    static Scene scene;
    char text[2048];
    const char *assignments[32];
    int count = 0;
    snprintf(text, sizeof text, "%s", settings);
    for (char *next = strtok(text, "|"); next; next = strtok(NULL, "|"))
        assignments[count++] = next;
    Error error = {""};
    model_store_release(&model_store);
    const bool loaded = scene_load(&scene, &model_store, name, &error) &&
                        scene_override(&scene, &model_store, assignments, count, &error);
    ck_assert_msg(loaded, "%s", error.text);
    return &scene;
}

Game *classic_with(int seed, const char *settings)
{
    return game_create(scene_with("classic", settings), seed);
}

static Intent repeat(void *intent, const Stage *stage, const Snapshot *snapshot)
{
    (void)stage;
    (void)snapshot;
    return *(const Intent *)intent;
}

void drive_by(Game *game, Intent *intent)
{
    game->driver = (Driver){repeat, intent};
}

const Snapshot *run_for(Game *game, int ticks)
{
    return game_step_to(game, (double)(game->current.tick + ticks));
}

Vec3 head_of(const Game *game)
{
    return snapshot_eel_spheres(&game->current, 0)->centre;
}

/* Check records every assertion that passes, which is too slow for millions. */
static void assert_in_water(const Game *game, Vec3 at, float radius)
{
    const Stage *stage = game->stage;
    const float reach = radius - 1e-3f;
    if (!(at.x >= reach && at.x <= stage->size.x - reach && at.z >= reach &&
          at.z <= stage->size.z - reach && at.y <= stage->surface - reach &&
          at.y >= terrain_height(&stage->terrain, at.x, at.z) + reach))
        ck_abort_msg("seed %d, tick %d: (%g, %g, %g) is out of the water", (int)stage->seed,
                     (int)game->current.tick, at.x, at.y, at.z);
}

void assert_all_in_water(const Game *game)
{
    const Snapshot *snapshot = &game->current;
    for (int i = 0; i < snapshot->spheres.count; i++)
        assert_in_water(game, snapshot->spheres.items[i].centre, snapshot->spheres.items[i].radius);
    for (int i = 0; i < snapshot->fish.count; i++)
        assert_in_water(game, snapshot->fish.items[i].position, 0.05f);
}

View plain_view(int width, int height)
{
    return (View){
        .width = width, .height = height, .samples = 3, .pixel_aspect = 1, .footprint_pixels = 1};
}

Framebuffer picture_of(Game *game, const View *view, int threads, Simd simd)
{
    Framebuffer picture = {0};
    Workers *workers = workers_create(threads);
    Renderer *painter = renderer_create(game->stage, workers, simd);
    renderer_draw(painter, &game->current, view, &picture);
    renderer_destroy(painter);
    workers_destroy(workers);
    return picture;
}

bool same_picture(const Framebuffer *a, const Framebuffer *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * sizeof(Pixel)) == 0;
}
