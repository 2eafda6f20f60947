#include "world/eel/collision.h"

enum {
    STRETCH_SPHERES = 4,
    KIN_SPHERES = 6, /* of one eel, those that are fewer apart than this may overlap */
    BOW_SPHERES = 4, /* to either side of one that is pushed, so many go part of the way */
    MOST_ROUNDS = 4,
    MOST_SURVEYS = 4,
    MOST_CONTACTS = 100000,
};

static const float DEEP = 0.12f; /* of the radii: an overlap that calls for another round */
static const float SLACK = 0.1f; /* of the radii: a gap that pushing may close within one tick */

void eel_collisions_release(EelCollisions *tangle)
{
    free(tangle->sections.items);
    free(tangle->contacts.items);
    free(tangle->nearby.items);
    spatial_grid_release(&tangle->grid);
}

/* The rules may have shortened an eel since it was cut up. */
static int end_of(const BodySection *stretch, const Eel *eels)
{
    return int_min(stretch->first_sphere + STRETCH_SPHERES, eels[stretch->eel].body.count);
}

static Sphere bound_of(const Sphere *spheres, int count)
{
    Sphere bound = {vec3_mix(spheres->centre, spheres[count - 1].centre, 0.5f), 0};
    for (int i = 0; i < count; i++)
        bound.radius = float_max(bound.radius, vec3_distance(bound.centre, spheres[i].centre) +
                                                   (1 + SLACK) * spheres[i].radius);
    return bound;
}

static void cut_into_stretches(EelCollisions *tangle, const Eel *eels, int eel_count)
{
    float reach = 1;
    tangle->sections.count = 0;
    spatial_grid_clear(&tangle->grid);
    for (int eel = 0; eel < eel_count; eel++) {
        const EelStats *physique = &eels[eel].head.stats;
        for (int first = 0; first < eels[eel].body.count; first += STRETCH_SPHERES) {
            BodySection stretch = {.eel = eel, .first_sphere = first};
            stretch.bound = bound_of(&eels[eel].body.items[first], end_of(&stretch, eels) - first);
            reach = float_max(reach, 2 * (stretch.bound.radius + physique->speed * TICK));
            spatial_grid_add(&tangle->grid, stretch.bound.centre, tangle->sections.count);
            LIST_APPEND(tangle->sections, stretch);
        }
    }
    spatial_grid_build(&tangle->grid, reach);
}

static bool are_within(const Sphere *a, const Sphere *b, float share_of_radii)
{
    const Vec3 apart = vec3_sub(a->centre, b->centre);
    const float reach = share_of_radii * (a->radius + b->radius);
    return vec3_dot(apart, apart) < reach * reach;
}

typedef struct {
    EelCollisions *tangle;
    const Eel *eels;
} Survey;

static void compare_stretches(void *context, int lower, int higher)
{
    EelCollisions *tangle = ((Survey *)context)->tangle;
    const Eel *eels = ((Survey *)context)->eels;
    const BodySection *early = &tangle->sections.items[lower];
    const BodySection *late = &tangle->sections.items[higher];
    if (!are_within(&early->bound, &late->bound, 1) || tangle->contacts.count > MOST_CONTACTS)
        return;
    const Sphere *ones = eels[early->eel].body.items;
    const Sphere *others = eels[late->eel].body.items;
    const int early_end = end_of(early, eels);
    const int late_end = end_of(late, eels);
    const int kin = early->eel == late->eel ? KIN_SPHERES : -MAX_SEGMENTS;
    for (int i = early->first_sphere; i < early_end; i++)
        for (int j = int_max(late->first_sphere, i + kin); j < late_end; j++)
            if (are_within(&ones[i], &others[j], 1 + SLACK))
                LIST_APPEND(tangle->contacts, ((Contact){{early->eel, late->eel}, {i, j}}));
}

/* A head goes where it is steered, so all but the least of a push falls to what it has met. */
static float give_of(int sphere)
{
    return mix(0.02f, 1, smoothstep(0, NECK_SPHERES, (float)sphere));
}

/* Moves a length of body all one way, most at its middle. Were each sphere pushed alone, they
 * would part and let the other through. */
static void bow(Eel *eel, int middle, Vec3 push)
{
    static const float shares[BOW_SPHERES + 1] = {1, 0.88f, 0.6f, 0.3f, 0.08f};
    const int end = int_min(middle + BOW_SPHERES + 1, eel->body.count);
    for (int i = int_max(middle - BOW_SPHERES, 0); i < end; i++) {
        const float share = shares[abs(i - middle)] *
                            (i < middle && i < NECK_SPHERES ? give_of(i) / give_of(middle) : 1);
        eel->body.items[i].centre = vec3_add_scaled(eel->body.items[i].centre, push, share);
    }
}

/* What glass or sand keeps it from giving falls to the other in the next round, unless it is
 * `crushed`, and slips out toward open water. */
static void shove(Eel *eel, int index, Vec3 push, bool crushed, const Stage *stage)
{
    const Sphere *sphere = &eel->body.items[index];
    const Vec3 wanted = vec3_add(sphere->centre, push);
    Vec3 to = stage_clamp_above(stage, wanted, sphere->radius,
                                float_min(eel->spine.items[index].floor, sphere->centre.y));
    if (crushed)
        to = vec3_add_scaled(to, vec3_normalize(vec3_sub(stage_centre(stage), to)),
                             vec3_distance(wanted, to));
    bow(eel, index, vec3_sub(to, sphere->centre));
}

/* A light touch is eased off gently, or a heap would tremble. The deeper they are in each other,
 * the more firmly they part, and the more the upper one is sent over the top. */
static float part(const Contact *contact, const Stage *stage, Eel *eels)
{
    Eel *one = &eels[contact->eels[0]];
    Eel *other = &eels[contact->eels[1]];
    const Sphere *a = &one->body.items[contact->spheres[0]];
    const Sphere *b = &other->body.items[contact->spheres[1]];
    if (!are_within(a, b, 1))
        return 0;
    const Vec3 apart = vec3_sub(a->centre, b->centre);
    const float overlap = a->radius + b->radius - vec3_length(apart);
    const float depth = overlap / (a->radius + b->radius);
    const Vec3 way =
        vec3_normalize(vec3_add_scaled(apart, VEC3_UP, apart.y < 0 ? -overlap : overlap));
    const float step = overlap * mix(0.4f, 1, smoothstep(0, DEEP, depth));
    const float give = one == other && contact->spheres[0] == 0 ? 0 : give_of(contact->spheres[0]);
    const float share = give / (give + give_of(contact->spheres[1]));
    shove(one, contact->spheres[0], vec3_scale(way, step * share), depth > DEEP, stage);
    shove(other, contact->spheres[1], vec3_scale(way, step * (share - 1)), depth > DEEP, stage);
    return depth;
}

static void find_contacts(EelCollisions *tangle, const Eel *eels, int eel_count)
{
    cut_into_stretches(tangle, eels, eel_count);
    tangle->contacts.count = 0;
    spatial_grid_for_each_pair(&tangle->grid, compare_stretches, &(Survey){tangle, eels});
}

static float part_all(const EelCollisions *tangle, const Stage *stage, Eel *eels)
{
    float deepest = 0;
    for (int i = 0; i < tangle->contacts.count; i++)
        deepest = float_max(deepest, part(&tangle->contacts.items[i], stage, eels));
    return deepest;
}

/* A hard push may make contacts that there were not before. */
float eel_collisions_resolve(EelCollisions *tangle, const Stage *stage, Eel *eels, int eel_count)
{
    float deepest = 1;
    for (int survey = 0; survey < MOST_SURVEYS && deepest > 1.5f * DEEP; survey++) {
        find_contacts(tangle, eels, eel_count);
        deepest = part_all(tangle, stage, eels);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            const float left = part_all(tangle, stage, eels);
            deepest = float_max(deepest, left);
            if (left < DEEP)
                break;
        }
    }
    for (int i = 0; i < eel_count; i++)
        eel_finish_step(&eels[i], stage);
    return deepest;
}

void eel_collisions_near_head(EelCollisions *tangle, const Eel *eels, int eel,
                              Surroundings *surroundings)
{
    int found[GRID_MAX_FOUND];
    const int count =
        spatial_grid_nearest(&tangle->grid, eels[eel].head.position, eel, found, COUNT_OF(found));
    tangle->nearby.count = 0;
    for (int i = 0; i < count; i++) {
        const BodySection *stretch = &tangle->sections.items[found[i]];
        for (int j = stretch->first_sphere; j < end_of(stretch, eels); j++)
            if (stretch->eel != eel || j >= NECK_SPHERES)
                LIST_APPEND(tangle->nearby, eels[stretch->eel].body.items[j]);
    }
    surroundings->spheres = tangle->nearby.items;
    surroundings->sphere_count = tangle->nearby.count;
}
