/* Finds an eel's loop with the shoelace formula, and tests points by their winding number. */
#include "world/coil/loop.h"

#include "world/coil/lanes.h"

/* The body in a loop is at least this many times as long as the gap, so a mere bend is no loop. */
static const float CLOSING_RATIO = 2.5f;
static const float FORMING_RATIO = 1.6f;

/* Returns twice the signed area of the triangle, seen from above. */
static float twice_area(Vec3 a, Vec3 b, Vec3 c)
{
    return (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
}

/* Returns the signed angle by which a path turns at `b`, seen from above. */
static float bend_at(Vec3 a, Vec3 b, Vec3 c)
{
    return arctangent(twice_area(a, b, c), (b.x - a.x) * (c.x - b.x) + (b.z - a.z) * (c.z - b.z));
}

/* A closed loop is better than an open one, and otherwise the narrower gap is. */
static bool is_better(CoilLoop loop, CoilLoop best)
{
    return !best.forming || (loop.closed != best.closed ? loop.closed : loop.gap < best.gap);
}

CoilLoop coil_loop(const Stage *stage, const Snapshot *snapshot, int eel)
{
    (void)stage;
    CoilLoop best = {0};
    if (!snapshot->match.lanes)
        return best;
    const EelPose *pose = &snapshot->eels.items[eel];
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const float closing_gap = modified(COIL_CLOSING_GAP, perks_modifiers(pose->perks).closing_gap);
    float arc = 0;
    float signed_area = 0;
    float turned = 0;
    const int free_spheres = pose->spent_from > 0
                                 ? int_min((int)pose->spent_from, pose->sphere_count)
                                 : pose->sphere_count;
    for (int i = 1; i < free_spheres; i++) {
        /* Past one whole turn, the same water would be counted twice. */
        turned += i > 1 ? bend_at(body[i - 2].centre, body[i - 1].centre, body[i].centre) : 0;
        if (fabsf(turned) > TAU)
            break;
        arc += vec3_horizontal_distance(body[i - 1].centre, body[i].centre);
        signed_area += 0.5f * twice_area(body->centre, body[i - 1].centre, body[i].centre);
        CoilLoop loop = {.last_sphere = i,
                         .gap = vec3_horizontal_distance(body->centre, body[i].centre),
                         .area = fabsf(signed_area)};
        if (loop.area < COIL_MIN_AREA)
            continue;
        loop.closed = loop.gap <= closing_gap && arc > CLOSING_RATIO * loop.gap;
        loop.forming =
            loop.closed || (loop.gap <= COIL_FORMING_GAP && arc > FORMING_RATIO * loop.gap);
        if (loop.forming && is_better(loop, best))
            best = loop;
    }
    return best;
}

bool coil_loop_holds(CoilLoop loop, const Snapshot *snapshot, int eel, Vec3 point)
{
    if (!loop.forming)
        return false;
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    int winding = 0;
    for (int i = 0; i <= loop.last_sphere; i++) {
        const Vec3 from = body[i].centre;
        const Vec3 to = body[i < loop.last_sphere ? i + 1 : 0].centre;
        if (from.z <= point.z && to.z > point.z)
            winding += twice_area(from, to, point) > 0;
        else if (from.z > point.z && to.z <= point.z)
            winding -= twice_area(from, to, point) < 0;
    }
    return winding != 0;
}

bool coil_loop_catches(CoilLoop loop, const Stage *stage, const Snapshot *snapshot, int eel,
                       const FishPose *fish)
{
    return stage->scene.species[fish->species].prey &&
           lane_at(stage, fish->position.y) == snapshot->eels.items[eel].lane &&
           (fish->kind != PREY_PUFFER || loop.area >= COIL_WIDE_AREA) &&
           coil_loop_holds(loop, snapshot, eel, fish->position);
}

int coil_loop_count(CoilLoop loop, const Stage *stage, const Snapshot *snapshot, int eel)
{
    int count = 0;
    for (int i = 0; loop.forming && i < snapshot->fish.count; i++)
        count += coil_loop_catches(loop, stage, snapshot, eel, &snapshot->fish.items[i]);
    return count;
}
