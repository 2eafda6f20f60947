/* Builds a plant's stems: ribbons that face the camera, or round limbs for coral that is large
 * enough. */
#include "draw/plant/sway.h"
#include "draw/primitives.h"
#include "draw/quality.h"
#include "raster/line.h"

/* These are in footprints. A thinner stem would flicker as it swayed, and a shorter twig is not
 * drawn. */
static const float MIN_WIDTH = 0.7f;
static const float MIN_LENGTH = 3;

enum { MAX_POINTS = 64 };

/* A blade swells from its stalk and comes to a point, and coral is blunt. */
static float width_at(const PlantSway *sway, const Strand *strand, int step,
                      const StrandPoint *point)
{
    const float along = (float)step / (float)strand->steps;
    const float swell = sway->kind->form == FORM_CORAL
                            ? 1
                            : float_min(0.55f + 1.5f * along, 1) * float_min(2.5f * (1 - along), 1);
    return float_max(sway->kind->width * point->thickness * swell, MIN_WIDTH * sway->footprint);
}

static void draw_limb(const DrawContext *frame, const LinePoint *points, int count)
{
    LoftSection sections[MAX_POINTS + 2];
    Basis basis = {.up = {0.6f, 0, 0.8f}};
    for (int i = 0; i < count; i++) {
        const Vertex *at = &points[i].vertex;
        basis.origin = at->position;
        basis.forward =
            vec3_normalize_or(vec3_sub(points[int_max(i - 1, 0)].vertex.position,
                                       points[int_min(i + 1, count - 1)].vertex.position),
                              VEC3_UP);
        basis.right = vec3_normalize_or(vec3_cross(basis.forward, basis.up), vec3(1, 0, 0));
        basis.up = vec3_cross(basis.right, basis.forward);
        const Vec3 color = vec3_scale(at->color, 1.25f);
        sections[i] =
            (LoftSection){basis, points[i].width / 2, points[i].width / 2, color, color, 0, 0};
    }
    const LoftSection *last = &sections[count - 1];
    for (int i = 0; i < 2; i++) {
        LoftSection *cap = &sections[count + i];
        *cap = *last;
        cap->basis.origin = basis_point(&basis, -last->half_width * (i ? 1 : 0.7f), 0, 0);
        cap->half_width = cap->half_height = i ? 0 : 0.7f * last->half_width;
    }
    primitive_closed_loft(&frame->meshes[MATERIAL_PROP], sections, count + 2,
                          primitive_sides(points->width / 8, frame->lod_footprint));
}

static void draw_stem(const PlantSway *sway, const LinePoint *points, int count)
{
    const DrawContext *frame = sway->frame;
    if (sway->kind->form == FORM_CORAL && points->width > 3 * frame->lod_footprint)
        draw_limb(frame, points, count);
    else
        line_add(&frame->meshes[MATERIAL_PLANT], &frame->projection, points, count);
}

static void draw_strand(const PlantSway *sway, const Strand *strand,
                        const StrandPoint *strand_points)
{
    /* A point is skipped if it is too near the last to be seen, or on a straight run. */
    const float footprint_in_steps = sway->frame->lod_footprint / sway->scale;
    const float bent_gap = 3.2f * footprint_in_steps;
    const float straight_gap = float_max(4 * footprint_in_steps, (float)strand->steps / 6);
    const float shade = 0.85f + 0.3f * fract((float)strand->first * 0.618f);
    LinePoint points[MAX_POINTS];
    int count = 0;
    for (int step = 0, last = 0; step <= strand->steps; step++) {
        const StrandPoint *point = &strand_points[step];
        const bool end = step == 0 || step == strand->steps;
        if (!end && (float)(step - last) < (point->bends ? bent_gap : straight_gap))
            continue;
        last = step;
        points[count] = (LinePoint){sway_vertex(sway, point->position, point->tint),
                                    width_at(sway, strand, step, point)};
        points[count].width *= sway_camera_fade(sway, points[count].vertex.position);
        points[count].vertex.color = vec3_scale(points[count].vertex.color, shade);
        if (++count == MAX_POINTS || step == strand->steps) {
            draw_stem(sway, points, count);
            points[0] = points[count - 1];
            count = 1;
        }
    }
}

/* Returns the length of the shortest strand to draw, in turtle steps. In ASCII every twig is as
 * prominent as a fish, so only main stems are drawn. Grass and coral have only short strands. */
static float min_strand_steps(const PlantSway *sway)
{
    const float footprints = sway->frame->features.ascii     ? 2.6f * MIN_LENGTH
                             : sway->kind->form == FORM_WEED ? MIN_LENGTH
                                                             : 0.7f * MIN_LENGTH;
    return footprints * sway->frame->lod_footprint / sway->scale;
}

/* Blends the vertices from `first` on toward the water's colour, so that creatures stand out. */
static void mute_colors(Mesh *mesh, int first, float amount)
{
    static const Vec3 WATER = {0.05f, 0.24f, 0.36f};
    Vec3 *colors = mesh->attributes[ATTRIBUTE_COLOR];
    for (int i = first; amount > 0 && i < mesh->vertex_count; i++)
        colors[i] = vec3_mix(colors[i], WATER, amount);
}

/* A small picture leaves out most grass, which is mere speckle there, and some other plants. */
static bool is_left_out(const Stage *stage, int plant, float declutter)
{
    const bool grass = stage->scene.plants[stage->plants.items[plant].kind].form == FORM_GRASS;
    const float share = grass ? 0.9f : stage->plants.count > 20 ? 0.35f : 0;
    return 1 - fract((float)plant * 0.618034f) < share * declutter;
}

void draw_plants(DrawContext *frame, const PlantStrands plant_strands[], const Noise *current)
{
    const Stage *stage = frame->stage;
    const float declutter = view_declutter(stage, frame->view);
    const int first_blade = frame->meshes[MATERIAL_PLANT].vertex_count;
    const int first_limb = frame->meshes[MATERIAL_PROP].vertex_count;
    for (int i = 0; i < stage->plants.count; i++) {
        if (is_left_out(stage, i, declutter))
            continue;
        const Plant *plant = &stage->plants.items[i];
        const PlantStrands *own = &plant_strands[plant->shape];
        const PlantSway sway = sway_of(frame, plant, current);
        const float min_steps = min_strand_steps(&sway);
        const Strand *strands = own->strands.items;
        /* More strands than this would only overlap. */
        const float footprints = sway.height / frame->lod_footprint;
        const float budgeted = ceilf(frame->lod.plant_fraction * (float)own->strands.count);
        const int count = (int)float_min(budgeted, 1.5f + 0.14f * footprints * footprints);
        for (int s = 0; s < count && (float)strands[s].steps >= min_steps; s++)
            draw_strand(&sway, &strands[s], &own->points.items[strands[s].first]);
        draw_leaves(&sway, &stage->plant_shapes.items[plant->shape],
                    &frame->meshes[MATERIAL_PLANT]);
    }
    mute_colors(&frame->meshes[MATERIAL_PLANT], first_blade, 0.45f * declutter);
    mute_colors(&frame->meshes[MATERIAL_PROP], first_limb, 0.45f * declutter);
}
