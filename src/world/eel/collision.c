/* Finds overlapping spheres of eels, and pushes them apart by iterative relaxation. */
#include "world/eel/collision.h"

enum {
    SECTION_SPHERES = 4,
    SELF_GAP_SPHERES = 6, /* Spheres of one eel may overlap if they are fewer apart than this. */
    SPREAD_SPHERES = 4,   /* A push also moves this many spheres on each side. */
    MAX_ITERATIONS = 4,
    MAX_PASSES = 4,
    MAX_CONTACTS = 100000,
};

/* These two are fractions of the sum of two radii. A deep overlap needs another iteration. */
static const float DEEP_OVERLAP = 0.12f;
static const float CONTACT_MARGIN = 0.1f; /* Pushing may close a gap this wide within one tick. */

void eel_collisions_release(EelCollisions *collisions)
{
    free(collisions->sections.items);
    free(collisions->contacts.items);
    free(collisions->nearby.items);
    spatial_grid_release(&collisions->grid);
}

/* Returns the index after a section's last sphere. A mode may have shortened the eel since the
 * sections were built. */
static int end_of(const BodySection *section, const Eel *eels)
{
    return int_min(section->first_sphere + SECTION_SPHERES, eels[section->eel].body.count);
}

static Sphere bounding_sphere(const Sphere *spheres, int count)
{
    Sphere bound = {vec3_mix(spheres->centre, spheres[count - 1].centre, 0.5f), 0};
    for (int i = 0; i < count; i++)
        bound.radius = float_max(bound.radius, vec3_distance(bound.centre, spheres[i].centre) +
                                                   (1 + CONTACT_MARGIN) * spheres[i].radius);
    return bound;
}

static void build_sections(EelCollisions *collisions, const Eel *eels, int eel_count)
{
    float reach = 1;
    collisions->sections.count = 0;
    spatial_grid_clear(&collisions->grid);
    for (int eel = 0; eel < eel_count; eel++) {
        const EelStats *stats = &eels[eel].head.stats;
        for (int first = 0; first < eels[eel].body.count; first += SECTION_SPHERES) {
            BodySection section = {.eel = eel, .first_sphere = first};
            section.bound =
                bounding_sphere(&eels[eel].body.items[first], end_of(&section, eels) - first);
            reach = float_max(reach, 2 * (section.bound.radius + stats->speed * TICK));
            spatial_grid_add(&collisions->grid, section.bound.centre, collisions->sections.count);
            LIST_APPEND(collisions->sections, section);
        }
    }
    spatial_grid_build(&collisions->grid, reach);
}

static bool are_within(const Sphere *a, const Sphere *b, float radius_scale)
{
    const Vec3 apart = vec3_sub(a->centre, b->centre);
    const float reach = radius_scale * (a->radius + b->radius);
    return vec3_dot(apart, apart) < reach * reach;
}

typedef struct {
    EelCollisions *collisions;
    const Eel *eels;
} NarrowPhase;

static void narrow_phase(void *context, int lower, int higher)
{
    EelCollisions *collisions = ((NarrowPhase *)context)->collisions;
    const Eel *eels = ((NarrowPhase *)context)->eels;
    const BodySection *early = &collisions->sections.items[lower];
    const BodySection *late = &collisions->sections.items[higher];
    if (!are_within(&early->bound, &late->bound, 1) || collisions->contacts.count > MAX_CONTACTS)
        return;
    const Sphere *ones = eels[early->eel].body.items;
    const Sphere *others = eels[late->eel].body.items;
    const int early_end = end_of(early, eels);
    const int late_end = end_of(late, eels);
    const int min_gap = early->eel == late->eel ? SELF_GAP_SPHERES : -MAX_SEGMENTS;
    for (int i = early->first_sphere; i < early_end; i++)
        for (int j = int_max(late->first_sphere, i + min_gap); j < late_end; j++)
            if (are_within(&ones[i], &others[j], 1 + CONTACT_MARGIN))
                LIST_APPEND(collisions->contacts, ((Contact){{early->eel, late->eel}, {i, j}}));
}

/* The head must go where it is steered, so it is heavy: nearly all of a push moves what it has
 * met. */
static float inverse_mass(int sphere)
{
    return mix(0.02f, 1, smoothstep(0, NECK_SPHERES, (float)sphere));
}

/* Spreads a push over the neighbouring spheres, most at the middle. If each sphere were pushed
 * alone, a gap would open and let the other eel through. */
static void spread_push(Eel *eel, int middle, Vec3 push)
{
    static const float weights[SPREAD_SPHERES + 1] = {1, 0.88f, 0.6f, 0.3f, 0.08f};
    const int end = int_min(middle + SPREAD_SPHERES + 1, eel->body.count);
    for (int i = int_max(middle - SPREAD_SPHERES, 0); i < end; i++) {
        const float weight =
            weights[abs(i - middle)] *
            (i < middle && i < NECK_SPHERES ? inverse_mass(i) / inverse_mass(middle) : 1);
        eel->body.items[i].centre = vec3_add_scaled(eel->body.items[i].centre, push, weight);
    }
}

/* Pushes a sphere, but not into glass or sand; the next iteration moves the other sphere instead. A
 * `crushed` sphere also slips toward the centre of the tank by the distance that it was denied. */
static void push_sphere(Eel *eel, int index, Vec3 push, bool crushed, const Stage *stage)
{
    const Sphere *sphere = &eel->body.items[index];
    const Vec3 wanted = vec3_add(sphere->centre, push);
    Vec3 to = stage_clamp_above(stage, wanted, sphere->radius,
                                float_min(eel->spine.items[index].floor, sphere->centre.y));
    if (crushed)
        to = vec3_add_scaled(to, vec3_normalize(vec3_sub(stage_centre(stage), to)),
                             vec3_distance(wanted, to));
    spread_push(eel, index, vec3_sub(to, sphere->centre));
}

/* Separates two spheres, and returns their overlap as a fraction of their radii. A light touch is
 * corrected only in part, or a heap would jitter. The deeper the overlap, the firmer the push, and
 * the more the upper sphere is sent over the top. */
static float resolve_contact(const Contact *contact, const Stage *stage, Eel *eels)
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
    const Vec3 normal =
        vec3_normalize(vec3_add_scaled(apart, VEC3_UP, apart.y < 0 ? -overlap : overlap));
    const float step = overlap * mix(0.4f, 1, smoothstep(0, DEEP_OVERLAP, depth));
    const float mobility =
        one == other && contact->spheres[0] == 0 ? 0 : inverse_mass(contact->spheres[0]);
    const float weight = mobility / (mobility + inverse_mass(contact->spheres[1]));
    push_sphere(one, contact->spheres[0], vec3_scale(normal, step * weight), depth > DEEP_OVERLAP,
                stage);
    push_sphere(other, contact->spheres[1], vec3_scale(normal, step * (weight - 1)),
                depth > DEEP_OVERLAP, stage);
    return depth;
}

static void find_contacts(EelCollisions *collisions, const Eel *eels, int eel_count)
{
    build_sections(collisions, eels, eel_count);
    collisions->contacts.count = 0;
    spatial_grid_for_each_pair(&collisions->grid, narrow_phase, &(NarrowPhase){collisions, eels});
}

static float resolve_contacts(const EelCollisions *collisions, const Stage *stage, Eel *eels)
{
    float deepest = 0;
    for (int i = 0; i < collisions->contacts.count; i++)
        deepest = float_max(deepest, resolve_contact(&collisions->contacts.items[i], stage, eels));
    return deepest;
}

/* A hard push can create new contacts, so detection is repeated while overlaps are deep. */
float eel_collisions_resolve(EelCollisions *collisions, const Stage *stage, Eel *eels,
                             int eel_count)
{
    float deepest = 1;
    for (int pass = 0; pass < MAX_PASSES && deepest > 1.5f * DEEP_OVERLAP; pass++) {
        find_contacts(collisions, eels, eel_count);
        deepest = resolve_contacts(collisions, stage, eels);
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            const float left = resolve_contacts(collisions, stage, eels);
            deepest = float_max(deepest, left);
            if (left < DEEP_OVERLAP)
                break;
        }
    }
    for (int i = 0; i < eel_count; i++)
        eel_finish_step(&eels[i], stage);
    return deepest;
}

void eel_collisions_near_head(EelCollisions *collisions, const Eel *eels, int eel,
                              Surroundings *surroundings)
{
    int found[GRID_MAX_FOUND];
    const int count = spatial_grid_nearest(&collisions->grid, eels[eel].head.position, eel, found,
                                           COUNT_OF(found));
    collisions->nearby.count = 0;
    for (int i = 0; i < count; i++) {
        const BodySection *section = &collisions->sections.items[found[i]];
        for (int j = section->first_sphere; j < end_of(section, eels); j++)
            if (section->eel != eel || j >= NECK_SPHERES)
                LIST_APPEND(collisions->nearby, eels[section->eel].body.items[j]);
    }
    surroundings->spheres = collisions->nearby.items;
    surroundings->sphere_count = collisions->nearby.count;
}
