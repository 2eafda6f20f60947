/* Places the boulders and the vents, and then has the plants grown around them. */
#include "world/terrain/scatter.h"

#include "world/plant/plant.h"
#include "world/terrain/site.h"

static void place_boulder(Stage *stage, int number, Rng *rng)
{
    const RockSettings *settings = &stage->scene.rock;
    const float random = number < settings->start.count || number == 0 ? 1 : rng_between(rng, 0, 1);
    const float largest =
        float_min(settings->size, 0.5f * float_min(stage->size.x, stage->size.z)) / 2;
    const float radius = largest * mix(0.35f, 1, random * random);
    WeightedPick pick = {0};
    for (int try = 0; try < SITE_CANDIDATES; try++) {
        const Vec3 position = site_random(stage, radius, rng);
        weighted_pick_offer(&pick, position,
                            stage_habitat(stage, position)->rocks *
                                site_space_weight(stage, position, 0.4f * radius) *
                                site_sand_weight(stage, position) *
                                site_view_weight(stage, position),
                            rng);
    }
    Vec3 centre = number < settings->start.count
                      ? stage_ground_point(stage, settings->start.at[number])
                      : pick.position;
    centre = stage_ground_point(stage, vec3(clamp(centre.x, radius, stage->size.x - radius), 0,
                                            clamp(centre.z, radius, stage->size.z - radius)));
    /* However large it is, an eel can pass over it. */
    centre.y =
        float_min(centre.y + 0.3f * radius, stage->surface - 3 * stage->scene.eel.radius - radius);
    if (track_covers(&stage->track, centre, radius))
        return;
    const Sphere boulder = {centre, radius};
    LIST_APPEND(stage->boulders, boulder);
    LIST_APPEND(stage->solids, boulder);
}

/* Vents alternate between the left and the right, where their bubbles frame the tank. */
static void place_vent(Stage *stage, int number, Rng *rng)
{
    WeightedPick pick = {0};
    for (int try = 0; try < SITE_CANDIDATES; try++) {
        const Vec3 t = rng_in_box(rng, vec3(0.08f, 0, 0.25f), vec3(0.3f, 0, 0.7f));
        const Vec3 position = stage_ground_point(
            stage, vec3((number % 2 ? 1 - t.x : t.x) * stage->size.x, 0, t.z * stage->size.z));
        weighted_pick_offer(
            &pick, position,
            site_space_weight(stage, position, 2.5f) * site_sand_weight(stage, position), rng);
    }
    LIST_APPEND(stage->vents, pick.position);
}

void scatter_scenery(Stage *stage)
{
    Rng rng = rng_seeded(stage->seed, STREAM_ROCKS);
    for (int i = 0; i < stage->scene.rock.count; i++)
        place_boulder(stage, i, &rng);
    for (int i = 0; i < stage->scene.tank.vents; i++)
        place_vent(stage, i, &rng);
    for (int i = 0; i < stage->scene.plant_count; i++)
        plant_grow_kind(stage, i);
}
