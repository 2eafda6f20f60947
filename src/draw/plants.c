#include "draw/canvas.h"
#include "raster/line.h"

/* In spots. A stem any thinner would sparkle as it swayed, and a twig any shorter is not drawn. */
static const float LEAST_WIDTH = 0.7f;
static const float LEAST_LENGTH = 3;

enum { STOREYS = 8 };

/* One plant, as it stands in this frame. */
typedef struct {
    const Canvas *canvas;
    const PlantKind *kind;
    Axes axes; /* at its root; a unit along each is one step of the turtle */
    float scale, height, spot;
    Vec3 bends[STOREYS + 1]; /* how far it is carried aside, at even heights from root to top */
    Vec3 color;
} Stance;

/* The current is a field of noise, through which the tank is carried round a great circle. */
static Vec3 current_at(const Canvas *canvas, const Noise *noise, Vec3 root, float lag)
{
    const float angle = TAU * canvas_phase(canvas, 150) - lag;
    const float x = root.x + 170 * cosine(angle);
    const float z = root.z + 170 * sine(angle);
    return vec3(noise_in_plane(noise, x, z), 0, 0.6f * noise_in_plane(noise, z + 999, x));
}

/* Each sphere that is near pushes, so the whole varies smoothly as the eel goes by. */
static Vec3 push_of_eels(const Moment *moment, Vec3 at)
{
    Vec3 push = {0};
    for (int i = 0; i < moment->spheres.count; i++) {
        const Sphere *sphere = &moment->spheres.items[i];
        const Vec3 away = vec3_sub(at, sphere->centre);
        const float reach = sphere->radius + 3.5f;
        const float nearness = 1 - vec3_dot(away, away) / (reach * reach);
        if (nearness > 0)
            push = vec3_along(push, vec3_level(away), 0.45f * nearness * nearness);
    }
    return vec3_scale(push, 1 / (1 + 0.3f * vec3_length(push)));
}

static void bend(Stance *stance, const Noise *noise)
{
    const Canvas *canvas = stance->canvas;
    const Vec3 root = stance->axes.origin;
    const Vec3 now = current_at(canvas, noise, root, 0);
    const Vec3 earlier = current_at(canvas, noise, root, 0.05f);
    Vec3 pushed = {0};
    for (int i = 1; i <= STOREYS; i++) {
        /* The top follows the current late, and is carried along by what is pushed below it. */
        const float up = (float)i / STOREYS;
        const Vec3 swayed = vec3_scale(vec3_mix(now, earlier, up),
                                       0.17f * stance->height * up * (0.4f + 0.6f * up));
        const Vec3 push =
            canvas->view->calm
                ? vec3(0, 0, 0)
                : push_of_eels(canvas->moment, vec3_along(root, VEC3_UP, up * stance->height));
        pushed = vec3_along(vec3_scale(pushed, 0.65f), push,
                            0.6f * lesser(2.5f * up, 1) * lesser(stance->height / 8, 1));
        stance->bends[i] = vec3_add(swayed, pushed);
    }
}

static Stance stance_of(const Canvas *canvas, const Plant *plant, const Noise *current)
{
    const Stage *stage = canvas->stage;
    Stance stance = {.canvas = canvas, .kind = &stage->scene.plants[plant->kind]};
    stance.scale = plant->scale;
    stance.height = greater(stage->drawings[plant->kind].high.y * plant->scale, 0.1f);
    stance.spot = canvas_spot(canvas, plant->root);
    stance.axes = (Axes){plant->root, vec3_scale(vec3_heading(plant->yaw, 0), plant->scale),
                         vec3_scale(vec3_heading(plant->yaw - PI / 2, 0), plant->scale),
                         vec3(0, plant->scale, 0)};
    bend(&stance, current);

    const float whim = sine(37 * plant->yaw + plant->root.x);
    const Vec3 color = stance.kind->color;
    stance.color =
        vec3(color.x + 0.4f * whim * lesser(color.x, 0.25f), color.y, color.z * (1 - 0.2f * whim));
    return stance;
}

static Vertex place(const Stance *stance, Vec3 drawn, int tint)
{
    const Stage *stage = stance->canvas->stage;
    const float up = clamp(drawn.y * stance->scale / stance->height, 0, 1);
    const int storey = int_min((int)(up * STOREYS), STOREYS - 1);
    /* A flat drawing is cupped, so that it has body from the side, and a shadow. */
    const float cup = 0.35f * up * fabsf(drawn.x);
    Vec3 at = axes_point(&stance->axes, drawn.x, drawn.z + cup, drawn.y);
    at = vec3_add(at, vec3_mix(stance->bends[storey], stance->bends[storey + 1],
                               up * STOREYS - (float)storey));

    const float margin = greater(stance->kind->width, stance->spot) / 2 + 0.05f;
    at = vec3(clamp(at.x, margin, stage->size.x - margin), clamp(at.y, 0, stage->surface - margin),
              clamp(at.z, margin, stage->size.z - margin));
    const float brightness = mix(0.48f, 1.05f, up) + 0.05f * (float)int_min(tint, 5);
    const float rooted = smoothstep(0.3f, 0, up) * stance->canvas->luxury;
    return (Vertex){.position = at,
                    .color = vec3_mix(vec3_scale(stance->color, brightness),
                                      vec3_scale(SAND_COLOR, 0.5f), rooted)};
}

/* A blade swells from its stalk and comes to a point. */
static float width_at(const Stance *stance, const Strand *strand, int step, const Knot *knot)
{
    const float along = (float)step / (float)strand->steps;
    const float swell = lesser(0.55f + 1.5f * along, 1) * lesser(2.5f * (1 - along), 1);
    return greater(stance->kind->width * knot->thickness * swell, LEAST_WIDTH * stance->spot);
}

/* Close to a camera in the water a blade thins to nothing, rather than blot out the picture. */
static float parting_for_camera(const Lens *lens, Vec3 point)
{
    return lens->perspective ? smoothstep(2.5f, 11, vec3_distance(point, lens->eye.origin)) : 1;
}

static void draw_strand(const Stance *stance, const Strand *strand, const Knot *knots, Mesh *mesh)
{
    /* Knots are skipped that lie too near the last to be seen, or on a straight run. */
    const float spot_in_steps = stance->canvas->detail / stance->scale;
    const float bent_gap = 2.5f * spot_in_steps;
    const float straight_gap = greater(4 * spot_in_steps, (float)strand->steps / 6);
    const float shade = 0.85f + 0.3f * fraction((float)strand->first * 0.618f);
    LinePoint points[64];
    int count = 0;
    for (int step = 0, last = 0; step <= strand->steps; step++) {
        const Knot *knot = &knots[step];
        const bool end = step == 0 || step == strand->steps;
        if (!end && (float)(step - last) < (knot->bends ? bent_gap : straight_gap))
            continue;
        last = step;
        points[count] = (LinePoint){place(stance, knot->position, knot->tint),
                                    width_at(stance, strand, step, knot)};
        points[count].width *=
            parting_for_camera(&stance->canvas->lens, points[count].vertex.position);
        points[count].vertex.color = vec3_scale(points[count].vertex.color, shade);
        if (++count == COUNT_OF(points) || step == strand->steps) {
            line_add(mesh, &stance->canvas->lens, points, count);
            points[0] = points[count - 1];
            count = 1;
        }
    }
}

static void draw_leaves(const Stance *stance, const Drawing *drawing, Mesh *mesh)
{
    /* Of leaves too small to see, a few are drawn larger, to keep the plant as full. */
    const float enlargement = greater(stance->canvas->detail / stance->scale, 1);
    const int stride = (int)lesser(enlargement * enlargement, 1e6f);
    for (int i = 0; i < drawing->leaves.count; i += stride) {
        const Leaf *leaf = &drawing->leaves.items[i];
        const int first = mesh->vertex_count;
        for (int corner = 0; corner < 3; corner++) {
            const Vec3 drawn = vec3_mix(leaf->corners[0], leaf->corners[corner], enlargement);
            const Vertex vertex = place(stance, drawn, leaf->tint + 2 * corner);
            mesh_add_vertex(mesh, &vertex);
        }
        mesh_add_triangle(mesh, first, first + 1, first + 2);
    }
}

void draw_plants(Canvas *canvas, const Foliage foliage[], const Noise *current)
{
    const Stage *stage = canvas->stage;
    Mesh *mesh = &canvas->meshes[SURFACE_PLANT];
    for (int i = 0; i < stage->plants.count; i++) {
        const Plant *plant = &stage->plants.items[i];
        const Foliage *own = &foliage[plant->kind];
        const Stance stance = stance_of(canvas, plant, current);
        /* In letters every twig is a stroke as loud as a fish, so only the main stems are drawn. */
        const float least =
            canvas->view->medium == MEDIUM_LETTERS ? 2.6f * LEAST_LENGTH : LEAST_LENGTH;
        for (int s = 0; s < own->strands.count; s++) {
            const Strand *strand = &own->strands.items[s];
            if ((float)strand->steps * stance.scale < least * canvas->detail)
                break;
            draw_strand(&stance, strand, &own->knots.items[strand->first], mesh);
        }
        draw_leaves(&stance, &stage->drawings[plant->kind], mesh);
    }
}
