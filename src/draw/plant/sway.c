/* Bends plants with a noise field for the current, and pushes them away from eels. */
#include "draw/plant/sway.h"

/* The current is simplex noise, sampled along a large circle so that the animation loops. */
static Vec3 current_at(const DrawContext *frame, const Noise *noise, Vec3 root, float lag)
{
    const float angle = TAU * scenery_phase(frame, 150) - lag;
    const float x = root.x + 170 * cosine(angle);
    const float z = root.z + 170 * sine(angle);
    return vec3(noise_simplex_2d(noise, x, z), 0, 0.6f * noise_simplex_2d(noise, z + 999, x));
}

static float height_fraction(int segment)
{
    return (float)segment / SWAY_SEGMENTS;
}

/* Every nearby sphere adds a push, so the sum varies smoothly as an eel goes by. */
static void add_eel_pushes(const PlantSway *sway, Vec3 pushes[SWAY_SEGMENTS + 1])
{
    const Snapshot *snapshot = sway->frame->snapshot;
    for (int i = 0; i < snapshot->spheres.count; i++) {
        const Sphere *sphere = &snapshot->spheres.items[i];
        const Vec3 from_root = vec3_sub(sway->basis.origin, sphere->centre);
        const Vec3 aside = vec3_horizontal(from_root);
        const float reach = sphere->radius + 3.5f;
        for (int segment = 1; vec3_dot(aside, aside) < reach * reach && segment <= SWAY_SEGMENTS;
             segment++) {
            const Vec3 away =
                vec3_add_scaled(from_root, VEC3_UP, height_fraction(segment) * sway->height);
            const float nearness = float_max(1 - vec3_dot(away, away) / (reach * reach), 0);
            pushes[segment] = vec3_add_scaled(pushes[segment], aside, 0.45f * nearness * nearness);
        }
    }
}

static void bend(PlantSway *sway, const Noise *noise)
{
    const DrawContext *frame = sway->frame;
    const Vec3 now = current_at(frame, noise, sway->basis.origin, 0);
    const bool tall = sway->height > 12 * frame->lod_footprint;
    const Vec3 earlier = tall ? current_at(frame, noise, sway->basis.origin, 0.05f) : now;
    Vec3 pushes[SWAY_SEGMENTS + 1] = {{0}};
    if (!frame->view->static_scenery)
        add_eel_pushes(sway, pushes);
    Vec3 pushed = {0};
    for (int i = 1; i <= SWAY_SEGMENTS; i++) {
        /* The top follows the current late, and is carried along by what is pushed below it. */
        const float up = height_fraction(i);
        const Vec3 swayed =
            vec3_scale(vec3_mix(now, earlier, up), 0.17f * sway->height * up * (0.4f + 0.6f * up));
        const float yielding = 0.6f * float_min(2.5f * up, 1) * float_min(sway->height / 8, 1);
        pushed = vec3_add_scaled(vec3_scale(pushed, 0.65f), pushes[i],
                                 yielding / (1 + 0.3f * vec3_length(pushes[i])));
        sway->bends[i] = vec3_scale(vec3_add(swayed, pushed), sway->kind->sway);
    }
}

PlantSway sway_of(const DrawContext *frame, const Plant *plant, const Noise *current)
{
    const Stage *stage = frame->stage;
    const PlantShape *shape = &stage->plant_shapes.items[plant->shape];
    const Vec3 forward = vec3_scale(vec3_heading(plant->yaw, 0), plant->scale);
    PlantSway sway = {.frame = frame, .kind = &stage->scene.plants[plant->kind]};
    sway.scale = plant->scale;
    sway.height = float_max(shape->high.y * plant->scale, 0.1f);
    sway.footprint = pixel_footprint(frame, plant->root);
    sway.flat = shape->high.z - shape->low.z < 0.01f;
    sway.basis =
        (Basis){plant->root, forward, vec3_cross(forward, VEC3_UP), vec3(0, plant->scale, 0)};
    if (sway.kind->sway > 0)
        bend(&sway, current);

    const float variation = sine(37 * plant->yaw + plant->root.x);
    const Vec3 color = sway.kind->color;
    sway.color = vec3(color.x + 0.4f * variation * float_min(color.x, 0.25f), color.y,
                      color.z * (1 - 0.2f * variation));
    return sway;
}

Vertex sway_vertex(const PlantSway *sway, Vec3 local, int tint)
{
    const Stage *stage = sway->frame->stage;
    const float up = clamp(local.y * sway->scale / sway->height, 0, 1);
    const int segment = int_min((int)(up * SWAY_SEGMENTS), SWAY_SEGMENTS - 1);
    /* A planar plant is cupped, so that it is visible from the side and casts a shadow. */
    const float cup = sway->flat ? 0.35f * up * fabsf(local.x) : 0;
    Vec3 at = basis_point(&sway->basis, local.x, local.z + cup, local.y);
    at = vec3_add(at, vec3_mix(sway->bends[segment], sway->bends[segment + 1],
                               up * SWAY_SEGMENTS - (float)segment));

    const float margin = float_max(sway->kind->width, sway->footprint) / 2 + 0.05f;
    at = vec3(clamp(at.x, margin, stage->size.x - margin), clamp(at.y, 0, stage->surface - margin),
              clamp(at.z, margin, stage->size.z - margin));
    const Vec3 color = vec3_mix(sway->color, sway->kind->accent, 0.2f * (float)int_min(tint, 5));
    return (Vertex){.position = at, .color = vec3_scale(color, mix(0.5f, 1.05f, up))};
}

float sway_camera_fade(const PlantSway *sway, Vec3 point)
{
    const Projection *projection = &sway->frame->projection;
    return projection->perspective
               ? smoothstep(2.5f, 11, vec3_distance(point, projection->eye.origin))
               : 1;
}
