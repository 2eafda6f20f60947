/* Times the stages of a swallow, and draws the fish that the simulation has already removed. */
#include "draw/creature/eel_swallow.h"

#include "world/race/track.h"

/* These are in seconds after the bite: the fish is inside, the jaw is shut, and it may reopen. */
static const float ENGULFED = 0.2f, JAW_SHUT = 0.26f, JAW_RELAXED = 0.55f;
static const float BULGE_SPEED = 10; /* This is in segments a second. */
static const float THROAT = 1;       /* Nothing swells within so many segments of the head. */

static bool is_bite_of(const Event *event, int eel)
{
    return event->kind == EVENT_BITE && event->eel == eel;
}

float swallow_gape(const Snapshot *snapshot, int eel, float idle_gape)
{
    float gape = idle_gape;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const float age = snapshot_event_age(snapshot, event);
        if (is_bite_of(event, eel))
            gape = mix(smoothstep(JAW_SHUT, ENGULFED - 0.04f, age), gape,
                       smoothstep(JAW_RELAXED, JAW_RELAXED + 0.3f, age));
    }
    return gape;
}

float swallow_bulge(const Snapshot *snapshot, int eel, float along)
{
    float bulge = 0;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (!is_bite_of(event, eel))
            continue;
        const float age = snapshot_event_age(snapshot, event) - JAW_SHUT;
        const float nearness = smoothstep(2.6f, 0, fabsf(along - THROAT - BULGE_SPEED * age));
        bulge = float_max(bulge, nearness * smoothstep(0, 0.1f, age) * smoothstep(2.7f, 1, age));
    }
    return bulge * smoothstep(THROAT, THROAT + 2, along);
}

static bool is_edible(const Stage *stage, int species)
{
    const Species *kind = &stage->scene.species[species];
    return stage_has_track(stage) ? race_is_snack(kind) : kind->prey;
}

/* An event does not say which species was bitten. Fish keep to their shoals, so this takes that of
 * the nearest edible fish, or else the first that is edible. It may return NOT_FOUND. */
static int meal_species(const DrawContext *frame, Vec3 bite)
{
    int species = NOT_FOUND;
    for (int i = frame->stage->scene.species_count - 1; i >= 0; i--)
        species = is_edible(frame->stage, i) ? i : species;
    float nearest = HUGE_VALF;
    for (int i = 0; i < frame->snapshot->fish.count; i++) {
        const FishPose *fish = &frame->snapshot->fish.items[i];
        const float distance = vec3_distance(fish->position, bite);
        if (distance < nearest && is_edible(frame->stage, fish->species)) {
            nearest = distance;
            species = fish->species;
        }
    }
    return species;
}

/* Draws a fish as any other is drawn, and then scales it about its centre. */
static void draw_scaled_fish(const DrawContext *frame, FishPose fish, float scale)
{
    Snapshot alone = *frame->snapshot;
    alone.fish.items = &fish;
    alone.fish.count = 1;
    DrawContext context = *frame;
    context.snapshot = &alone;
    const bool prey = frame->stage->scene.species[fish.species].prey;
    Mesh *mesh = &frame->meshes[prey ? MATERIAL_PREY : MATERIAL_FISH];
    const int first = mesh->vertex_count;
    draw_fish(&context);
    Vec3 *positions = mesh->attributes[ATTRIBUTE_POSITION];
    for (int i = first; i < mesh->vertex_count; i++)
        positions[i] = vec3_mix(fish.position, positions[i], scale);
}

void draw_swallowed_fish(const DrawContext *frame, int eel, const Basis *head, float head_size)
{
    const Snapshot *snapshot = frame->snapshot;
    const Scene *scene = &frame->stage->scene;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const float progress = snapshot_event_age(snapshot, event) / ENGULFED;
        if (!is_bite_of(event, eel) || progress >= 1)
            continue;
        const bool named = event->count == 1 && event->species < scene->species_count;
        const int species = named ? event->species : meal_species(frame, event->position);
        if (species == NOT_FOUND)
            continue;
        /* The fish is pulled in front of the jaws, and then backward between them, thrashing. */
        const float depth = progress * progress;
        const Vec3 in_jaws =
            basis_point(head, mix(2, 0.6f, depth) * head_size, 0, -0.42f * head_size);
        const float captured = smoothstep(-0.1f, 0.45f, progress);
        const Vec3 fleeing =
            vec3_normalize_or(vec3_sub(event->position, head->origin), head->forward);
        const Vec3 heading =
            vec3_normalize_or(vec3_mix(fleeing, head->forward, captured), head->forward);
        const FishPose fish = {.species = species,
                               .kind = event->prey,
                               .position = vec3_mix(event->position, in_jaws, captured),
                               .velocity = vec3_scale(heading, 2 * scene->species[species].speed),
                               .stroke = fract(1.5f * progress)};
        draw_scaled_fish(frame, fish, mix(1, 0.3f, depth));
    }
}
