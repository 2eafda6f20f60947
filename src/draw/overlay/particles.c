/* Particle effects for events. They keep no state: each particle's path is a function of the event
 * and its age. */
#include "base/rng.h"
#include "draw/frame.h"
#include "raster/line.h"
#include "world/mode/mode.h"
#include "world/prop/hazard_types.h"

static const Vec3 GOLD = {1, 0.9f, 0.45f};
static const Vec3 FOAM = {0.8f, 0.95f, 1};
static const Vec3 VENOM = {0.95f, 0.6f, 1};
static const Vec3 NACRE = {1, 0.85f, 1};

/* Draws a ring about the plane's origin, along its right and up axes. */
static void draw_ring_in_plane(DrawContext *frame, const Basis *plane, float radius, float width,
                               Vec3 color, float opacity)
{
    enum { SIDES = 32 };
    Mesh *mesh = &frame->meshes[MATERIAL_PARTICLE];
    for (int row = 0; row < 3; row++) {
        const float reach = float_max(radius + (float)(row - 1) * width, 0);
        for (int i = 0; i <= SIDES; i++) {
            const float angle = TAU * (float)(i % SIDES) / SIDES;
            const Vec3 at = basis_point(plane, 0, reach * cosine(angle), reach * sine(angle));
            const Vertex vertex = alpha_vertex(at, color, row == 1 ? opacity : 0);
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, SIDES + 1, 3);
}

static void draw_ring(DrawContext *frame, Vec3 centre, float radius, float width, float opacity)
{
    const Basis facing = projection_billboard(&frame->projection, centre);
    draw_ring_in_plane(frame, &facing, radius, width, FOAM, opacity);
}

/* Draws streaks that fly out as far as `reach`, slowing and rising, while `life` goes from 0 to
 * 1. */
static void draw_sparks(DrawContext *frame, const Event *event, int count, float reach, float life,
                        Vec3 color)
{
    Rng rng = rng_seeded(event->tick, (uint32_t)event->kind);
    const float width = float_max(frame->projection.perspective ? 0.05f : 0.16f,
                                  pixel_footprint(frame, event->position));
    const float left = 1 - life;
    for (int i = 0; i < count; i++) {
        const Vec3 way = vec3_normalize(rng_in_cube(&rng));
        const float flown = reach * rng_between(&rng, 0.5f, 1) * (1 - left * left * left);
        Vec3 tip =
            vec3_add_scaled(vec3_add_scaled(event->position, way, flown), VEC3_UP, 2 * life * life);
        tip = stage_clamp_sphere(frame->stage, tip, width);
        const Vec3 trail = vec3_add_scaled(tip, way, -width - 0.25f * flown * left * left);
        const float distance = frame->projection.perspective
                                   ? vec3_distance(tip, frame->projection.eye.origin)
                                   : HUGE_VALF;
        const float opacity = smoothstep(1, 0.5f, life) * smoothstep(2, 6, distance);
        const LinePoint streak[] = {
            {alpha_vertex(trail, color, 0), width / 2},
            {alpha_vertex(tip, color, opacity), width},
            {alpha_vertex(vec3_add_scaled(tip, way, width), color, opacity), 0}};
        line_add(&frame->meshes[MATERIAL_PARTICLE], &frame->projection, streak, COUNT_OF(streak));
    }
}

static void draw_bite(DrawContext *frame, const Event *event, float age)
{
    const float footprint = pixel_footprint(frame, event->position);
    /* Under the coil rules a bite is a small thing, and must not hide the head. */
    const bool minor = frame->snapshot->match.lanes;
    if (minor && frame->features.ascii)
        return;
    const float size = float_max(frame->projection.perspective ? 0.5f : 1, 1.2f * footprint);
    if (age < 0.45f && !minor) {
        const float left = 1 - age / 0.45f;
        draw_ring(frame, event->position, size * mix(6.5f, 1.5f, left * left),
                  float_max(0.35f * size, 1.2f * footprint), left);
    }
    if (age < 0.9f)
        draw_sparks(frame, event, (int)mix(4, 32, frame->quality), 7 * size, age / 0.9f, GOLD);
}

/* Shock waves spread along the lane from the loop. A larger catch has more, and they go farther. */
static void draw_coil(DrawContext *frame, const Event *event, int size, float age)
{
    const Basis lane = {event->position, VEC3_UP, vec3(1, 0, 0), vec3(0, 0, 1)};
    const float width = float_max(0.4f, 1.5f * pixel_footprint(frame, event->position));
    const float reach = 9 + (float)size;
    for (int i = 0; i <= size / 4; i++) {
        const float left = 1 - (age - 0.13f * (float)i) / 0.55f;
        if (left > 0 && left <= 1)
            draw_ring_in_plane(frame, &lane, mix(reach, 6, left * left), width,
                               i == 0 ? FOAM : GOLD, left);
    }
    if (age > 0.1f && age < 1 && !frame->features.ascii)
        draw_sparks(frame, event, size * (int)mix(3, 14, frame->quality), reach,
                    (age - 0.1f) / 0.9f, GOLD);
}

static void draw_pearl_found(DrawContext *frame, const Event *event, float age)
{
    const float size = frame->stage->scene.crab.size;
    if (age < 0.6f) {
        const float left = 1 - age / 0.6f;
        draw_ring(frame, vec3_add_scaled(event->position, VEC3_UP, 0.2f * size),
                  size * mix(0.9f, 0.1f, left * left),
                  float_max(0.06f * size, pixel_footprint(frame, event->position)), 0.7f * left);
    }
    if (age < 1.4f)
        draw_sparks(frame, event, (int)mix(7, 24, frame->quality), size, age / 1.4f, NACRE);
}

/* Rings spread from whatever took the life, or close in on an eel that starved. */
static void draw_life_lost(DrawContext *frame, const Event *event, float age)
{
    const float footprint = pixel_footprint(frame, event->position);
    const float size = float_max(frame->projection.perspective ? 0.5f : 1, 1.2f * footprint);
    for (int i = 0; i < 3; i++) {
        const float left = 1 - (age - 0.18f * (float)i) / 0.6f;
        const float closed = event->kind == EVENT_STARVED ? 1 - left * left : left * left;
        if (left > 0 && left <= 1)
            draw_ring(frame, event->position, size * mix(11, 2, closed),
                      float_max(0.3f * size, 1.2f * footprint), left);
    }
    if (age < 1.2f && event->kind != EVENT_STARVED)
        draw_sparks(frame, event, (int)mix(16, 50, frame->quality), 9 * size, age / 1.2f,
                    event->kind == EVENT_STING ? VENOM : FOAM);
}

/* Prey that dives steeply near the surface has just been dropped in, and trails bubbles. */
static void draw_splash(DrawContext *frame, const FishPose *fish)
{
    const Stage *stage = frame->stage;
    const float depth = stage->surface - fish->position.y;
    if (depth <= 0 || fish->position.y < 0.6f * stage->surface ||
        -fish->velocity.y < 2 * vec3_length(vec3_horizontal(fish->velocity)))
        return;
    const float life = float_min(depth / (0.25f * stage->surface), 1);
    const Event splash = {EVENT_LUNGE, fish->id, NOT_FOUND,
                          .position = vec3_add_scaled(fish->position, VEC3_UP, 0.6f * depth)};
    draw_sparks(frame, &splash, (int)mix(8, 30, frame->quality), 4, life, FOAM);
}

void draw_particles(DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const float age = snapshot_event_age(snapshot, event);
        if (event->kind == EVENT_BITE)
            draw_bite(frame, event, age);
        else if (event->kind == EVENT_COIL)
            draw_coil(frame, event, int_clamp(event->count, 1, 12), age);
        else if (event->kind == EVENT_HUNTER_HIT || event->kind == EVENT_HUNTER_BEATEN)
            draw_coil(frame, event, event->kind == EVENT_HUNTER_HIT ? 5 : 16, age);
        else if (event->kind == EVENT_PERK && age < 1)
            draw_sparks(frame, event, (int)mix(14, 50, frame->quality), 9, age, NACRE);
        else if (hazard_type_of_event(event->kind) || event->kind == EVENT_STARVED ||
                 event->kind == EVENT_SEVERED || event->kind == EVENT_MAULED)
            draw_life_lost(frame, event, age);
        else if (event->kind == EVENT_VICTORY && age < 1.8f && stage_rules(frame->stage)->has_lives)
            draw_sparks(frame, event, (int)mix(40, 140, frame->quality), 22, age / 1.8f, GOLD);
        else if (event->kind == EVENT_PEARL)
            draw_pearl_found(frame, event, age);
        else if (event->kind == EVENT_LUNGE && age < 0.7f)
            draw_sparks(frame, event, (int)mix(5, 16, frame->quality), 3, age / 0.7f, FOAM);
    }
    for (int i = 0; i < snapshot->fish.count; i++)
        draw_splash(frame, &snapshot->fish.items[i]);
}
