#include "draw/plant/sway.h"

/* The current is a field of noise, through which the tank is carried round a great circle. */
static Vec3 current_at(const DrawContext *canvas, const Noise *noise, Vec3 root, float lag)
{
    const float angle = TAU * scenery_phase(canvas, 150) - lag;
    const float x = root.x + 170 * cosine(angle);
    const float z = root.z + 170 * sine(angle);
    return vec3(noise_simplex_2d(noise, x, z), 0, 0.6f * noise_simplex_2d(noise, z + 999, x));
}

static float storey_share(int storey)
{
    return (float)storey / SWAY_SEGMENTS;
}

/* Each sphere that is near pushes, so the whole varies smoothly as the eel goes by. */
static void feel_eels(const PlantSway *stance, Vec3 pushes[SWAY_SEGMENTS + 1])
{
    const Snapshot *moment = stance->canvas->snapshot;
    for (int i = 0; i < moment->spheres.count; i++) {
        const Sphere *sphere = &moment->spheres.items[i];
        const Vec3 from_root = vec3_sub(stance->basis.origin, sphere->centre);
        const Vec3 aside = vec3_horizontal(from_root);
        const float reach = sphere->radius + 3.5f;
        for (int storey = 1; vec3_dot(aside, aside) < reach * reach && storey <= SWAY_SEGMENTS;
             storey++) {
            const Vec3 away =
                vec3_add_scaled(from_root, VEC3_UP, storey_share(storey) * stance->height);
            const float nearness = float_max(1 - vec3_dot(away, away) / (reach * reach), 0);
            pushes[storey] = vec3_add_scaled(pushes[storey], aside, 0.45f * nearness * nearness);
        }
    }
}

static void bend(PlantSway *stance, const Noise *noise)
{
    const DrawContext *canvas = stance->canvas;
    const Vec3 now = current_at(canvas, noise, stance->basis.origin, 0);
    const bool tall = stance->height > 12 * canvas->lod_footprint;
    const Vec3 earlier = tall ? current_at(canvas, noise, stance->basis.origin, 0.05f) : now;
    Vec3 pushes[SWAY_SEGMENTS + 1] = {{0}};
    if (!canvas->view->static_scenery)
        feel_eels(stance, pushes);
    Vec3 pushed = {0};
    for (int i = 1; i <= SWAY_SEGMENTS; i++) {
        /* The top follows the current late, and is carried along by what is pushed below it. */
        const float up = storey_share(i);
        const Vec3 swayed = vec3_scale(vec3_mix(now, earlier, up),
                                       0.17f * stance->height * up * (0.4f + 0.6f * up));
        const float yielding = 0.6f * float_min(2.5f * up, 1) * float_min(stance->height / 8, 1);
        pushed = vec3_add_scaled(vec3_scale(pushed, 0.65f), pushes[i],
                                 yielding / (1 + 0.3f * vec3_length(pushes[i])));
        stance->bends[i] = vec3_scale(vec3_add(swayed, pushed), stance->kind->sway);
    }
}

PlantSway sway_of(const DrawContext *canvas, const Plant *plant, const Noise *current)
{
    const Stage *stage = canvas->stage;
    const PlantShape *drawing = &stage->plant_shapes.items[plant->shape];
    const Vec3 forward = vec3_scale(vec3_heading(plant->yaw, 0), plant->scale);
    PlantSway stance = {.canvas = canvas, .kind = &stage->scene.plants[plant->kind]};
    stance.scale = plant->scale;
    stance.height = float_max(drawing->high.y * plant->scale, 0.1f);
    stance.footprint = pixel_footprint(canvas, plant->root);
    stance.flat = drawing->high.z - drawing->low.z < 0.01f;
    stance.basis =
        (Basis){plant->root, forward, vec3_cross(forward, VEC3_UP), vec3(0, plant->scale, 0)};
    if (stance.kind->sway > 0)
        bend(&stance, current);

    const float whim = sine(37 * plant->yaw + plant->root.x);
    const Vec3 color = stance.kind->color;
    stance.color = vec3(color.x + 0.4f * whim * float_min(color.x, 0.25f), color.y,
                        color.z * (1 - 0.2f * whim));
    return stance;
}

Vertex sway_vertex(const PlantSway *stance, Vec3 drawn, int tint)
{
    const Stage *stage = stance->canvas->stage;
    const float up = clamp(drawn.y * stance->scale / stance->height, 0, 1);
    const int storey = int_min((int)(up * SWAY_SEGMENTS), SWAY_SEGMENTS - 1);
    /* A flat drawing is cupped, so that it has body from the side, and a shadow. */
    const float cup = stance->flat ? 0.35f * up * fabsf(drawn.x) : 0;
    Vec3 at = basis_point(&stance->basis, drawn.x, drawn.z + cup, drawn.y);
    at = vec3_add(at, vec3_mix(stance->bends[storey], stance->bends[storey + 1],
                               up * SWAY_SEGMENTS - (float)storey));

    const float margin = float_max(stance->kind->width, stance->footprint) / 2 + 0.05f;
    at = vec3(clamp(at.x, margin, stage->size.x - margin), clamp(at.y, 0, stage->surface - margin),
              clamp(at.z, margin, stage->size.z - margin));
    const Vec3 color =
        vec3_mix(stance->color, stance->kind->accent, 0.2f * (float)int_min(tint, 5));
    return (Vertex){.position = at, .color = vec3_scale(color, mix(0.5f, 1.05f, up))};
}

float sway_camera_fade(const PlantSway *stance, Vec3 point)
{
    const Projection *lens = &stance->canvas->projection;
    return lens->perspective ? smoothstep(2.5f, 11, vec3_distance(point, lens->eye.origin)) : 1;
}
