/* Properties of a loop's geometry, on bodies laid along random arcs. */
#include "base/rng.h"
#include "support/games.h"
#include "support/suite.h"
#include "world/coil/lanes.h"
#include "world/coil/loop.h"

enum { CASES = 300 };
static const float LINK = 0.9f;

typedef struct {
    Vec3 centre;
    float radius, start, sweep; /* The angles are in radians; a negative sweep is clockwise. */
} Arc;

static Arc random_arc(Rng *rng, float radius, float gap)
{
    const float sweep = TAU - gap / radius;
    return (Arc){rng_in_box(rng, vec3(10, 5, 10), vec3(40, 13, 25)), radius, rng_angle(rng),
                 rng_next(rng) % 2 ? sweep : -sweep};
}

static Vec3 point_of(Arc arc, float angle, float radius)
{
    return vec3_add_scaled(arc.centre, vec3_heading(angle, 0), radius);
}

static void lay_arc(Snapshot *snapshot, Arc arc)
{
    const int links = (int)(fabsf(arc.sweep) * arc.radius / LINK);
    snapshot_clear(snapshot);
    snapshot->match.lanes = true;
    LIST_APPEND(snapshot->eels, ((EelPose){.sphere_count = links + 1, .lane = 1}));
    for (int i = 0; i <= links; i++) {
        const float angle = arc.start + arc.sweep * (float)i / (float)links;
        LIST_APPEND(snapshot->spheres, ((Sphere){point_of(arc, angle, arc.radius), 1}));
    }
}

START_TEST(a_ring_closes_either_way_round_and_holds_just_its_inside)
{
    Rng rng = rng_seeded(1, 0);
    Snapshot snapshot = {0};
    for (int i = 0; i < CASES; i++) {
        const Arc arc = random_arc(&rng, rng_between(&rng, 4, 10), rng_between(&rng, 0, 3));
        lay_arc(&snapshot, arc);
        const CoilLoop loop = coil_loop(NULL, &snapshot, 0);
        const float disc = PI * arc.radius * arc.radius;
        ck_assert(loop.closed && loop.forming);
        ck_assert_float_eq_tol(loop.area, disc, 0.04f * disc);
        Vec3 inside = point_of(arc, rng_angle(&rng), rng_between(&rng, 0, 0.9f) * arc.radius);
        inside.y = rng_between(&rng, 0, 16);
        ck_assert(coil_loop_holds(loop, &snapshot, 0, inside));
        ck_assert(!coil_loop_holds(
            loop, &snapshot, 0,
            point_of(arc, rng_angle(&rng), rng_between(&rng, 1.01f, 4) * arc.radius)));
    }
    snapshot_release(&snapshot);
}
END_TEST

START_TEST(a_loop_shows_before_it_closes_and_stays_closed_as_the_gap_narrows)
{
    Rng rng = rng_seeded(2, 0);
    Snapshot snapshot = {0};
    for (int i = 0; i < CASES / 10; i++) {
        const float radius = rng_between(&rng, 5, 9);
        int progress = 0;
        for (int gap = 24; gap >= 0; gap--) {
            lay_arc(&snapshot, random_arc(&rng, radius, (float)gap));
            const CoilLoop loop = coil_loop(NULL, &snapshot, 0);
            const int now = loop.forming + loop.closed;
            ck_assert(now == progress || now == progress + 1);
            ck_assert(loop.closed == (loop.forming && loop.gap <= COIL_CLOSING_GAP));
            progress = now;
        }
        ck_assert_int_eq(progress, 2);
    }
    snapshot_release(&snapshot);
}
END_TEST

START_TEST(a_tight_spin_or_a_bend_or_a_tank_without_lanes_has_no_loop)
{
    Rng rng = rng_seeded(3, 0);
    Snapshot snapshot = {0};
    for (int i = 0; i < CASES; i++) {
        Arc arc = random_arc(&rng, rng_between(&rng, 1.5f, 3.4f), 0);
        lay_arc(&snapshot, arc);
        ck_assert(!coil_loop(NULL, &snapshot, 0).forming);

        arc.sweep *= rng_between(&rng, 1, 4); /* More turns enclose no more water. */
        lay_arc(&snapshot, arc);
        ck_assert(!coil_loop(NULL, &snapshot, 0).forming);

        arc = random_arc(&rng, rng_between(&rng, 4, 30), 0);
        lay_arc(&snapshot, arc);
        snapshot.match.lanes = false;
        ck_assert(!coil_loop(NULL, &snapshot, 0).forming);

        arc.sweep *= rng_between(&rng, 0.1f, 0.45f);
        lay_arc(&snapshot, arc);
        ck_assert(!coil_loop(NULL, &snapshot, 0).forming);
    }
    snapshot_release(&snapshot);
}
END_TEST

static int count_with(Snapshot *snapshot, const Stage *stage, float radius, FishPose fish, int lane)
{
    const Arc arc = {vec3(25, lane_height(stage, 1), 17), radius, 0, TAU - 0.3f};
    lay_arc(snapshot, arc);
    fish.position = vec3(26, lane_height(stage, lane), 17);
    LIST_APPEND(snapshot->fish, fish);
    return coil_loop_count(coil_loop(stage, snapshot, 0), stage, snapshot, 0);
}

START_TEST(only_prey_in_the_lane_counts_and_a_puffer_only_in_a_wide_loop)
{
    Game *game = classic_with(1, "scene.mode=zen|fish.blue.count=1");
    const Stage *stage = game->stage;
    Snapshot snapshot = {0};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        ck_assert_int_eq(lane_at(stage, lane_height(stage, lane)), lane);
        ck_assert_int_eq(count_with(&snapshot, stage, 4, (FishPose){.kind = PREY_SHOAL}, lane),
                         lane == 1);
    }
    ck_assert_int_eq(count_with(&snapshot, stage, 4, (FishPose){.species = 1}, 1), 0);
    ck_assert_int_eq(count_with(&snapshot, stage, 4, (FishPose){.kind = PREY_PUFFER}, 1), 0);
    ck_assert_int_eq(count_with(&snapshot, stage, 6, (FishPose){.kind = PREY_PUFFER}, 1), 1);
    snapshot_release(&snapshot);
    game_destroy(game);
}
END_TEST

SUITE(world_coil_loop, a_ring_closes_either_way_round_and_holds_just_its_inside,
      a_loop_shows_before_it_closes_and_stays_closed_as_the_gap_narrows,
      a_tight_spin_or_a_bend_or_a_tank_without_lanes_has_no_loop,
      only_prey_in_the_lane_counts_and_a_puffer_only_in_a_wide_loop)
