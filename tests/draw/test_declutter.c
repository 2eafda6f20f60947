#include "draw/camera.h"
#include "draw/frame.h"
#include "draw/quality.h"
#include "support/games.h"
#include "support/suite.h"

/* Returns how many footprints long that fish is drawn, or 0 if it is left out. */
static float drawn_length(const Game *game, const View *view, int fish)
{
    Snapshot alone = game->current;
    alone.fish.items += fish;
    alone.fish.count = 1;
    Mesh meshes[MATERIAL_COUNT] = {0};
    DrawContext frame = {game->stage,
                         &alone,
                         view,
                         camera_projection(game->stage, &alone, view),
                         view_quality(view),
                         .lod = lod_budget(game->stage, &alone),
                         .meshes = meshes};
    frame.lod_footprint = frame.projection.pixel_size;
    draw_fish(&frame);
    const Vec3 *positions = meshes[MATERIAL_FISH].attributes[ATTRIBUTE_POSITION];
    float length = 0;
    for (int i = 0; i < meshes[MATERIAL_FISH].vertex_count; i++)
        length = float_max(length, 2 * vec3_distance(positions[i], alone.fish.items->position));
    for (int i = 0; i < MATERIAL_COUNT; i++)
        mesh_release(&meshes[i]);
    return length / frame.lod_footprint;
}

START_TEST(a_small_aquarium_shows_a_few_large_fish_of_every_species_and_a_film_shows_all)
{
    Game *game = game_create(scene_with("reef", ""), 4);
    const View small = plain_view(80, 48);
    const View film = plain_view(1920, 1080);
    int shown = 0;
    unsigned species = 0;
    for (int i = 0; i < game->current.fish.count; i++) {
        ck_assert_float_gt(drawn_length(game, &film, i), 0);
        const float footprints = drawn_length(game, &small, i);
        if (footprints > 0) {
            ck_assert_float_gt(footprints, 10);
            shown++;
            species |= 1U << game->current.fish.items[i].species;
        }
    }
    ck_assert_int_le(shown, 20);
    ck_assert_uint_eq(species, (1U << game->stage->scene.species_count) - 1);
    game_destroy(game);
}
END_TEST

SUITE(draw_declutter, a_small_aquarium_shows_a_few_large_fish_of_every_species_and_a_film_shows_all)
