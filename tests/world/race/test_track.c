#include "support/games.h"
#include "support/suite.h"

static Game *race_in(const char *scene, int seed, const char *settings)
{
    Scene racing = *scene_with(scene, settings);
    racing.mode = MODE_RACE;
    return game_create(&racing, seed);
}

/* An eel has room to either side of the middle. */
static void assert_clear(const Game *game, float distance)
{
    const Stage *stage = game->stage;
    const Basis axes = track_basis(&stage->track, distance);

    const float radius = stage->scene.eel.radius;
    for (int side = -3; side <= 3; side += 3) {
        const Vec3 at = basis_point(&axes, 0, (float)side, 0);
        bool clear = vec3_distance(at, stage_clamp_sphere(stage, at, radius)) == 0;
        const Sphere *solid = NULL;
        for (int i = 0; (solid = colliders_get(stage, &game->current.zones, i)); i++)
            clear &= vec3_distance(at, solid->centre) > solid->radius + radius;
        if (!clear)
            ck_abort_msg("seed %d is blocked at %g", (int)stage->seed, distance);
    }
}

/* Returns whether another stretch passes over or under. */
static bool assert_apart(const Stage *stage, float distance)
{
    const Track *track = &stage->track;
    bool crossed = false;
    for (int ahead = 25; (float)ahead < track->length - 25; ahead++) {
        const Vec3 way =
            vec3_sub(track_point(track, distance + (float)ahead), track_point(track, distance));
        if (vec3_length(way) < 1.3f * TRACK_RADIUS)
            ck_abort_msg("seed %d runs into itself at %g", (int)stage->seed, distance);
        crossed |= vec3_length(vec3_horizontal(way)) < 1;
    }
    return crossed;
}

START_TEST(courses_are_closed_smooth_clear_and_various)
{
    enum { SEEDS = 12 };
    int eights = 0;
    int clockwise = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Game *game = race_in("race", seed, "");
        const Track *track = &game->stage->track;
        const float step = track->length / (float)track->points.count;
        float turned = 0;
        bool crossed = false;
        for (int i = 0; i < track->points.count; i++) {
            const float distance = step * (float)i;
            const float gap =
                vec3_distance(track_point(track, distance), track_point(track, distance + step));
            if (fabsf(gap - step) > 0.02f || fabsf(track_curvature(track, distance)) > 1 / 4.0f)
                ck_abort_msg("seed %d has a kink at %g", seed, distance);
            turned += step * track_curvature(track, distance);
            assert_clear(game, distance);
            crossed |= assert_apart(game->stage, distance);
        }
        ck_assert_float_eq_tol(fabsf(turned), crossed ? 0 : TAU, 0.1f);
        eights += crossed;
        clockwise += turned < -PI;
        for (int i = 0; i < game->stage->plants.count; i++)
            ck_assert(!track_covers(track, game->stage->plants.items[i].root, 0));
        game_destroy(game);
    }
    ck_assert(eights > 0 && clockwise > 0 && eights + clockwise < SEEDS);
}
END_TEST

START_TEST(a_track_fits_in_any_scene)
{
    static const char *const settings[] = {
        "", "tank.size=10 10 10|terrain.base=400|terrain.amplitude=400",
        "rock.count=60|rock.size=30|rim.height=400|rim.width=200|rim.front=1",
        "model.chest.size=400|obstacle.float.radius=20|eel.count=0|eel.radius=3"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        Game *game = race_in("reef", i, settings[i]);
        for (int distance = 0; (float)distance < game->stage->track.length; distance++)
            assert_clear(game, (float)distance);
        ck_assert_int_eq(game->current.eels.count, RACER_COUNT);
        game_destroy(game);
    }
}
END_TEST

START_TEST(progress_projects_onto_the_track_and_a_ring_is_passed_only_from_inside)
{
    Game *game = race_in("race", 2, "");
    const Track *track = &game->stage->track;
    for (int ring = 0; ring < 2 * TRACK_RINGS; ring++) {
        const float distance = track_distance_of_ring(track, ring);
        const Basis beyond = track_basis(track, distance + 9);
        ck_assert_float_eq_tol(track_progress(track, ring, basis_point(&beyond, 0, 2, 1)),
                               distance + 9, 0.3f);
        const Basis axes = track_basis(track, distance);
        ck_assert(track_passes_ring(track, ring, basis_point(&axes, 0.2f, 3, -2)));
        ck_assert(!track_passes_ring(track, ring, basis_point(&axes, -0.2f, 0, 0)));
        ck_assert(!track_passes_ring(track, ring, basis_point(&axes, 0.2f, 0, TRACK_RADIUS + 2)));
    }
    game_destroy(game);
}
END_TEST

SUITE(world_race_track, courses_are_closed_smooth_clear_and_various, a_track_fits_in_any_scene,
      progress_projects_onto_the_track_and_a_ring_is_passed_only_from_inside)
