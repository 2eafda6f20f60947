#include "draw/canvas.h"
#include "raster/line.h"

/* In spots. A stem any thinner would sparkle as it swayed, and a twig any shorter is not drawn. */
static const float LEAST_WIDTH = 0.7f;
static const float LEAST_LENGTH = 3;

/* One plant, as it stands in this frame. */
typedef struct {
    const Canvas *canvas;
    const PlantKind *kind;
    Axes axes; /* at its root; a unit along each is one step of the turtle */
    float scale, height, spot;
    Vec3 lean, ripple; /* how far the current carries its top, and its middle besides */
    Vec3 color;
} Stance;

static Stance stance_of(const Canvas *canvas, const Plant *plant)
{
    const Stage *stage = canvas->stage;
    Stance stance = {.canvas = canvas, .kind = &stage->scene.plants[plant->kind]};
    stance.scale = plant->scale;
    stance.height = greater(stage->drawings[plant->kind].high.y * plant->scale, 0.1f);
    stance.spot = canvas_spot(canvas, plant->root);
    stance.axes = (Axes){plant->root, vec3_scale(vec3_heading(plant->yaw, 0), plant->scale),
                         vec3_scale(vec3_heading(plant->yaw - PI / 2, 0), plant->scale),
                         vec3(0, plant->scale, 0)};

    /* The current crosses the tank as a wave, so that neighbours sway nearly together. */
    const float place = 0.11f * plant->root.x + 0.07f * plant->root.z;
    const float slow = TAU * canvas_phase(canvas, 7.5f) - place;
    const float quick = TAU * canvas_phase(canvas, 4) - 2 * place + plant->yaw;
    stance.lean = vec3_scale(vec3(sine(slow), 0, 0.4f * cosine(quick)), 0.07f * stance.height);
    stance.ripple = vec3_scale(vec3(cosine(quick), 0, sine(slow)), 0.1f * stance.height);

    const float whim = sine(37 * plant->yaw + plant->root.x);
    const Vec3 color = stance.kind->color;
    stance.color = vec3(color.x * (1 + 0.45f * whim), color.y, color.z * (1 - 0.25f * whim));
    return stance;
}

static Vertex place(const Stance *stance, Vec3 drawn, int tint)
{
    const Stage *stage = stance->canvas->stage;
    const float up = clamp(drawn.y * stance->scale / stance->height, 0, 1);
    Vec3 at = axes_point(&stance->axes, drawn.x, drawn.z, drawn.y);
    at = vec3_along(vec3_along(at, stance->lean, up * up), stance->ripple, up * up * (1 - up));

    const float margin = greater(stance->kind->width, stance->spot) / 2 + 0.05f;
    at = vec3(clamp(at.x, margin, stage->size.x - margin), clamp(at.y, 0, stage->surface - margin),
              clamp(at.z, margin, stage->size.z - margin));
    const float brightness = mix(0.42f, 1.05f, up) + 0.05f * (float)int_min(tint, 5);
    return (Vertex){.position = at, .color = vec3_scale(stance->color, brightness)};
}

/* A blade swells from its stalk and comes to a point. */
static float width_at(const Stance *stance, const Strand *strand, int step, const Knot *knot)
{
    const float along = (float)step / (float)strand->steps;
    const float swell = lesser(0.55f + 1.5f * along, 1) * lesser(2.5f * (1 - along), 1);
    return greater(stance->kind->width * knot->thickness * swell, LEAST_WIDTH * stance->spot);
}

static void draw_strand(const Stance *stance, const Strand *strand, const Knot *knots, Mesh *mesh)
{
    /* Knots are skipped that lie too near the last to be seen, or on a straight run. */
    const float spot_in_steps = stance->spot / stance->scale;
    const float bent_gap = 2.5f * spot_in_steps;
    const float straight_gap = greater(4 * spot_in_steps, (float)strand->steps / 4);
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
    const float enlargement = greater(stance->spot / stance->scale, 1);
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

void draw_plants(Canvas *canvas, const Foliage foliage[])
{
    const Stage *stage = canvas->stage;
    Mesh *mesh = &canvas->meshes[SURFACE_PLANT];
    for (int i = 0; i < stage->plants.count; i++) {
        const Plant *plant = &stage->plants.items[i];
        const Foliage *own = &foliage[plant->kind];
        const Stance stance = stance_of(canvas, plant);
        /* In letters every twig is a stroke as loud as a fish, so only the main stems are drawn. */
        const float least =
            canvas->view->medium == MEDIUM_LETTERS ? 2.6f * LEAST_LENGTH : LEAST_LENGTH;
        for (int s = 0; s < own->strands.count; s++) {
            const Strand *strand = &own->strands.items[s];
            if ((float)strand->steps * stance.scale < least * stance.spot)
                break;
            draw_strand(&stance, strand, &own->knots.items[strand->first], mesh);
        }
        draw_leaves(&stance, &stage->drawings[plant->kind], mesh);
    }
}
