/* A plant's stems: ribbons that face the eye, or for coral that is large enough, round limbs. */
#include "draw/plant/sway.h"
#include "draw/primitives.h"
#include "raster/line.h"

/* In spots. A stem any thinner would sparkle as it swayed, and a twig any shorter is not drawn. */
static const float LEAST_WIDTH = 0.7f;
static const float LEAST_LENGTH = 3;

enum { MAX_POINTS = 64 };

/* A blade swells from its stalk and comes to a point, and coral is blunt. */
static float width_at(const PlantSway *stance, const Strand *strand, int step,
                      const StrandPoint *knot)
{
    const float along = (float)step / (float)strand->steps;
    const float swell = stance->kind->form == FORM_CORAL
                            ? 1
                            : float_min(0.55f + 1.5f * along, 1) * float_min(2.5f * (1 - along), 1);
    return float_max(stance->kind->width * knot->thickness * swell,
                     LEAST_WIDTH * stance->footprint);
}

static void draw_limb(const DrawContext *canvas, const LinePoint *points, int count)
{
    Section sections[MAX_POINTS + 2];
    Basis axes = {.up = {0.6f, 0, 0.8f}};
    for (int i = 0; i < count; i++) {
        const Vertex *at = &points[i].vertex;
        axes.origin = at->position;
        axes.forward =
            vec3_normalize_or(vec3_sub(points[int_max(i - 1, 0)].vertex.position,
                                       points[int_min(i + 1, count - 1)].vertex.position),
                              VEC3_UP);
        axes.right = vec3_normalize_or(vec3_cross(axes.forward, axes.up), vec3(1, 0, 0));
        axes.up = vec3_cross(axes.right, axes.forward);
        const Vec3 color = vec3_scale(at->color, 1.25f);
        sections[i] = (Section){axes, points[i].width / 2, points[i].width / 2, color, color, 0, 0};
    }
    const Section *last = &sections[count - 1];
    for (int i = 0; i < 2; i++) {
        Section *cap = &sections[count + i];
        *cap = *last;
        cap->axes.origin = basis_point(&axes, -last->half_width * (i ? 1 : 0.7f), 0, 0);
        cap->half_width = cap->half_height = i ? 0 : 0.7f * last->half_width;
    }
    primitive_loft(&canvas->meshes[MATERIAL_PROP], sections, count + 2,
                   primitive_sides(points->width / 8, canvas->lod_footprint));
}

static void draw_stem(const PlantSway *stance, const LinePoint *points, int count)
{
    const DrawContext *canvas = stance->canvas;
    if (stance->kind->form == FORM_CORAL && points->width > 3 * canvas->lod_footprint)
        draw_limb(canvas, points, count);
    else
        line_add(&canvas->meshes[MATERIAL_PLANT], &canvas->projection, points, count);
}

static void draw_strand(const PlantSway *stance, const Strand *strand, const StrandPoint *knots)
{
    /* Knots are skipped that lie too near the last to be seen, or on a straight run. */
    const float spot_in_steps = stance->canvas->lod_footprint / stance->scale;
    const float bent_gap = 3.2f * spot_in_steps;
    const float straight_gap = float_max(4 * spot_in_steps, (float)strand->steps / 6);
    const float shade = 0.85f + 0.3f * fract((float)strand->first * 0.618f);
    LinePoint points[MAX_POINTS];
    int count = 0;
    for (int step = 0, last = 0; step <= strand->steps; step++) {
        const StrandPoint *knot = &knots[step];
        const bool end = step == 0 || step == strand->steps;
        if (!end && (float)(step - last) < (knot->bends ? bent_gap : straight_gap))
            continue;
        last = step;
        points[count] = (LinePoint){sway_vertex(stance, knot->position, knot->tint),
                                    width_at(stance, strand, step, knot)};
        points[count].width *= sway_camera_fade(stance, points[count].vertex.position);
        points[count].vertex.color = vec3_scale(points[count].vertex.color, shade);
        if (++count == MAX_POINTS || step == strand->steps) {
            draw_stem(stance, points, count);
            points[0] = points[count - 1];
            count = 1;
        }
    }
}

/* In steps. In letters every twig is a stroke as loud as a fish, so only the main stems are
 * drawn. Grass and coral have nothing but short ones. */
static float least_length(const PlantSway *stance)
{
    const float spots = stance->canvas->view->medium == MEDIUM_ASCII ? 2.6f * LEAST_LENGTH
                        : stance->kind->form == FORM_WEED            ? LEAST_LENGTH
                                                                     : 0.7f * LEAST_LENGTH;
    return spots * stance->canvas->lod_footprint / stance->scale;
}

void draw_plants(DrawContext *canvas, const PlantStrands foliage[], const Noise *current)
{
    const Stage *stage = canvas->stage;
    for (int i = 0; i < stage->plants.count; i++) {
        const Plant *plant = &stage->plants.items[i];
        const PlantStrands *own = &foliage[plant->shape];
        const PlantSway stance = sway_of(canvas, plant, current);
        const float least = least_length(&stance);
        const Strand *strands = own->strands.items;
        /* More would only be drawn over one another. */
        const float spots = stance.height / canvas->lod_footprint;
        const float shared = ceilf(canvas->lod.plant_fraction * (float)own->strands.count);
        const int count = (int)float_min(shared, 1.5f + 0.14f * spots * spots);
        for (int s = 0; s < count && (float)strands[s].steps >= least; s++)
            draw_strand(&stance, &strands[s], &own->points.items[strands[s].first]);
        draw_leaves(&stance, &stage->plant_shapes.items[plant->shape],
                    &canvas->meshes[MATERIAL_PLANT]);
    }
}
