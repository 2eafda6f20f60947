/* Builds the meshes of fish by instancing. A species is modelled once in its rest pose, and each
 * fish is a copy whose vertices are deformed by swimming waves. */
#include "base/rng.h"
#include "draw/creature/prey_look.h"
#include "draw/lane_cue.h"
#include "draw/overlay/coil_cue.h"
#include "draw/quality.h"
#include "draw/scenery/model.h"
#include "world/mode/mode.h"

/* These are in footprints. Smaller prey could not be recognised, and smaller fish would flicker. */
static const float MIN_PREY_LENGTH = 6.4f, MIN_LENGTH = 4.4f, MAX_LOW_POLY_LENGTH = 6;
/* In an aquarium, a fish shorter than this many footprints is enlarged to show its fins and eye. */
static const float READABLE_LENGTH = 16;

/* The waves are evaluated at a few stations, evenly spaced from the nose to SPAN lengths behind it,
 * and interpolated between them. */
enum { MAX_STATIONS = 17, LOW_POLY_STATIONS = 4 };
enum { MAX_DETAILED_FISH = 8000 }; /* With more fish than this, all are low-poly. */
static const float SPAN = 1.25f;

/* A batch is the fish of one species and kind, at one level of detail, and all in the player's lane
 * or all out of it. */
typedef struct {
    const DrawContext *frame;
    const Species *species;
    const FishShape *shape;
    int model; /* An index into the scene's models, or NOT_FOUND. */
    bool low_poly, other_lane;
    float length; /* See display_length(). */
    int station_count;
    /* The twist's phase lag at each station; the bend lags twice as much. */
    Phasor lags[MAX_STATIONS];
    float growth[MAX_STATIONS]; /* The amplitude of both waves, which grows toward the tail. */
    Mesh *mesh;
    /* This range of the mesh is the rest pose. */
    int first_vertex, vertex_count, first_triangle, triangle_count;
} FishBatch;

typedef struct {
    float shift, twist, flap;
} SwimStation;

typedef struct {
    Basis basis; /* The axes are of unit length. */
    float length, widening, girth;
    SwimStation stations[MAX_STATIONS];
} Swimmer;

/* Returns the length at which a species is drawn. The enlargement is the shortfall to the power of
 * 3/4, so that large species stay larger than small ones. */
static float display_length(const DrawContext *frame, const Species *species)
{
    if (species->prey || !stage_rules(frame->stage)->ambient || stage_has_track(frame->stage))
        return species->length;
    const float footprint = frame->lod_footprint / frame->lod.coarseness;
    const float shortfall = float_max(READABLE_LENGTH * footprint / species->length, 1);
    const float blend = float_min(2 * view_declutter(frame->stage, frame->view), 1);
    return species->length * mix(1, sqrtf(shortfall * sqrtf(shortfall)), blend);
}

/* Swimming is three waves: the whole fish shifts from side to side, and a bend and a twist travel
 * down it, growing toward the tail. Wings and side fins beat in time with the bend. */
static void make_waves(Swimmer *swimmer, const FishBatch *batch, const FishPose *fish)
{
    const Species *species = batch->species;
    Rng rng = rng_seeded(fish->id, STREAM_FISH);
    const Vec3 variation = rng_in_box(&rng, vec3(0.75f, 0.75f, 0.75f), vec3(1.25f, 1.25f, 1.25f));
    const float effort =
        float_min(0.6f + 0.35f * vec3_length(fish->velocity) / species->speed, 1.5f);
    const float amplitude = batch->frame->view->static_scenery ? 0 : effort;
    const Vec3 sizes = vec3_scale(variation, amplitude * batch->shape->flexibility);
    const float roll = float_min(species->roll * DEGREE * sizes.z, 1);
    const Phasor stroke = phasor_of(TAU * fish->stroke);
    for (int i = 0; i < batch->station_count; i++) {
        const Phasor twist = phasor_sub(stroke, batch->lags[i]);
        const Phasor bend = phasor_sub(twist, batch->lags[i]);
        SwimStation *station = &swimmer->stations[i];
        station->shift = species->sway * sizes.x * stroke.cosine +
                         species->wag * sizes.y * batch->growth[i] * bend.cosine;
        station->twist = roll * (0.35f + 0.65f * batch->growth[i]) * twist.sine;
        station->flap = batch->shape->flap * float_min(amplitude, 1.1f) * bend.sine;
    }
}

/* An enlarged fish is turned toward its profile, since from ahead it would be only a sliver. */
static Basis banked_basis(const FishBatch *batch, const FishPose *fish)
{
    const Vec3 depth = vec3_horizontal(batch->frame->projection.eye.forward);
    const float flattening = 0.8f * smoothstep(1, 1.5f, batch->length / batch->species->length);
    const Vec3 level = vec3_add_scaled(fish->velocity, VEC3_UP, -flattening * fish->velocity.y);
    Basis basis = basis_facing(fish->position,
                               vec3_add_scaled(level, depth, -flattening * vec3_dot(level, depth)));
    const Vec3 up = vec3_normalize(vec3_add_scaled(basis.up, basis.right, -fish->bank));
    basis.right = vec3_cross(basis.forward, up);
    basis.up = up;
    return basis;
}

static bool swims_in_shoal(const FishPose *fish)
{
    return fish->kind == PREY_SHOAL || fish->kind == PREY_DIVER;
}

static void prepare_swimmer(Swimmer *swimmer, const FishBatch *batch, const FishPose *fish)
{
    const Species *species = batch->species;
    const float footprint = pixel_footprint(batch->frame, fish->position);
    swimmer->basis = banked_basis(batch, fish);
    swimmer->length =
        float_max(batch->length, footprint * (species->prey ? MIN_PREY_LENGTH : MIN_LENGTH));
    swimmer->girth = 1;
    if (fish->kind != PREY_PLAIN) {
        const PreyLook look = prey_look(batch->frame, fish);
        swimmer->length *= look.scale;
        swimmer->girth = look.girth;
    }
    /* The fish of a shoal are drawn smaller as it draws in, so that water shows between them. */
    const float scale = swims_in_shoal(fish) ? mix(0.85f, 0.66f, fish->balled) : 1;
    swimmer->length *= batch->other_lane ? float_min(scale, OTHER_LANE_SCALE) : scale;
    /* Seen from ahead, a small thin fish would otherwise all but vanish. */
    const bool thin = batch->shape->width < 0.7f && !batch->low_poly && batch->model == NOT_FOUND;
    swimmer->widening = thin ? clamp(10 * footprint / swimmer->length, 1, 1.82f) : 1;
    make_waves(swimmer, batch, fish);
}

static SwimStation station_at(const FishBatch *batch, const Swimmer *swimmer, float along)
{
    const float index = clamp((0.5f - along) / SPAN, 0, 0.999f) * (float)(batch->station_count - 1);
    const SwimStation *before = &swimmer->stations[(int)index];
    const float fraction = index - (float)(int)index;
    return (SwimStation){mix(before[0].shift, before[1].shift, fraction),
                         mix(before[0].twist, before[1].twist, fraction),
                         mix(before[0].flap, before[1].flap, fraction)};
}

static void deform_vertex(const FishBatch *batch, const Swimmer *swimmer, Vec3 *position,
                          Vec3 *normal)
{
    const Basis *basis = &swimmer->basis;
    const SwimStation station = station_at(batch, swimmer, position->x);
    const float wing = float_max(fabsf(position->z) - batch->shape->hinge, 0);
    const float slope = 2 * station.flap * (position->z < 0 ? -wing : wing);
    const float up = position->y * swimmer->girth + station.flap * wing * wing;
    const float right = position->z * swimmer->widening * swimmer->girth;
    const float upright = 1 - station.twist * station.twist / 2;
    const float length = swimmer->length;
    *position = basis_point(basis, length * position->x,
                            length * (station.shift + right * upright + up * station.twist),
                            length * (up * upright - right * station.twist));
    const float tilt = station.twist - clamp(slope, -0.6f, 0.6f);
    const Vec3 across = vec3_add_scaled(vec3_scale(basis->right, normal->z + tilt * normal->y),
                                        basis->up, normal->y - tilt * normal->z);
    *normal = vec3_add_scaled(across, basis->forward, normal->x);
}

/* Deforms and positions the rest-pose mesh that starts at vertex `first`. */
static void pose(const FishBatch *batch, const FishPose *shoal, int count, int index, int first)
{
    const FishPose shown = prey_display_pose(batch->frame, shoal, count, index);
    const FishPose *fish = &shown;
    Swimmer swimmer;
    prepare_swimmer(&swimmer, batch, fish);
    Vec3 *const *attributes = batch->mesh->attributes;
    /* Neighbours in a shoal differ in shade, so that they do not merge into one blot. */
    const float paleness =
        swims_in_shoal(fish) && !batch->other_lane ? 0.22f * (float)(fish->id % 3) : 0;
    for (int i = first; i < first + batch->vertex_count; i++) {
        deform_vertex(batch, &swimmer, &attributes[ATTRIBUTE_POSITION][i],
                      &attributes[ATTRIBUTE_NORMAL][i]);
        if (paleness > 0)
            attributes[ATTRIBUTE_COLOR][i] =
                vec3_mix(attributes[ATTRIBUTE_COLOR][i], vec3(1, 0.9f, 0.85f), paleness);
    }
}

/* Returns the copy's first vertex. */
static int copy_at_rest(const FishBatch *batch)
{
    Mesh *mesh = batch->mesh;
    const int first = mesh->vertex_count;
    mesh_copy_vertices(mesh, batch->first_vertex, batch->vertex_count);
    mesh_copy_triangles(mesh, mesh, batch->first_triangle, batch->triangle_count,
                        first - batch->first_vertex);
    return first;
}

static void add_at_rest(FishBatch *batch, const PreyLook *look)
{
    const DrawContext *frame = batch->frame;
    const FishColors colors = look->colors;
    const float footprint = frame->lod_footprint / (batch->length * look->scale);
    Mesh *mesh = batch->mesh;
    batch->first_vertex = mesh->vertex_count;
    batch->first_triangle = mesh->triangles.count;
    if (batch->low_poly) {
        fish_mesh_add_low_poly(batch->shape, &colors, mesh);
    } else if (batch->model == NOT_FOUND) {
        fish_mesh_add(batch->shape, &colors, float_max(footprint, frame->lod.fish_min_detail),
                      mesh);
    } else {
        const double seconds = frame->view->static_scenery ? 0 : snapshot_seconds(frame->snapshot);
        draw_model(frame, batch->model, seconds, colors.back, footprint,
                   frame->lod.fish_model_triangles, mesh);
    }
    batch->vertex_count = mesh->vertex_count - batch->first_vertex;
    batch->triangle_count = mesh->triangles.count - batch->first_triangle;
}

/* A catch is never dimmed, even if the eel has already left its lane. */
static bool is_dimmed(const DrawContext *frame, const FishPose *fish)
{
    return frame->stage->scene.species[fish->species].prey && fish->id != CAUGHT_FISH_ID &&
           in_other_lane(frame->stage, frame->snapshot, frame->view, fish->position);
}

static FishBatch batch_of(DrawContext *frame, const FishPose *fish, bool low_poly)
{
    const Species *species = &frame->stage->scene.species[fish->species];
    /* A model bends like an oval fish, but nothing is known of its fins. */
    static const FishShape model_shape = {.stiffness = 0.1f, .flexibility = 1};
    FishBatch batch = {.frame = frame, .species = species, .low_poly = low_poly};
    batch.other_lane = is_dimmed(frame, fish);
    batch.length = display_length(frame, species);
    batch.model = scene_find_model(&frame->stage->scene, species->model);
    const PreyLook look = prey_look(frame, fish);
    batch.shape = batch.model == NOT_FOUND || low_poly ? look.shape : &model_shape;
    batch.mesh = &frame->meshes[batch.other_lane ? MATERIAL_OTHER_LANE
                                : species->prey  ? MATERIAL_PREY
                                                 : MATERIAL_FISH];
    batch.station_count = low_poly ? LOW_POLY_STATIONS : MAX_STATIONS;
    for (int i = 0; i < batch.station_count; i++) {
        const float behind = SPAN * (float)i / (float)(batch.station_count - 1);
        batch.lags[i] = phasor_of(2 * behind);
        batch.growth[i] = smoothstep(batch.shape->stiffness, 1.1f, behind);
    }
    add_at_rest(&batch, &look);
    return batch;
}

/* Returns the length, in footprints, below which a fish is low-poly. It is infinite if there are
 * too many fish, or if even the coarsest level of their model is over the budget. */
static float low_poly_threshold(const DrawContext *frame, const Species *species)
{
    const Scene *scene = &frame->stage->scene;
    const int model = scene_find_model(scene, species->model);
    const Model *loaded = model == NOT_FOUND ? NULL : scene->models[model].file.model;
    const int triangles = loaded ? loaded->lods[loaded->lod_count - 1].triangles.count : 0;
    if (frame->snapshot->fish.count > MAX_DETAILED_FISH ||
        triangles > frame->lod.fish_model_triangles)
        return HUGE_VALF;
    return species->prey ? 0 : MAX_LOW_POLY_LENGTH;
}

static bool is_low_poly(const DrawContext *frame, const Species *species, const FishPose *fish,
                        float threshold)
{
    return threshold == HUGE_VALF ||
           display_length(frame, species) < threshold * pixel_footprint(frame, fish->position);
}

/* Returns the fraction of a species that is drawn. A shoal that is drawn larger than life is
 * thinned out, or it would merge into one blot. */
static float drawn_fraction(const DrawContext *frame, const Species *species)
{
    if (species->prey || frame->view->gizmos)
        return 1;
    const float scale = species->length / display_length(frame, species);
    if (scale < 1)
        return float_max(scale * scale * mix(0.5f, 1, scale), 1.7f / (float)species->count);
    const float size = species->length / (MIN_LENGTH * frame->lod_footprint);
    return species->count > 10 && size < 1 ? float_max(0.8f * size * size, 0.3f) : 1;
}

/* Tells whether the fish is drawn at that level of detail. Multiples of the golden ratio spread
 * evenly, so even a small shoal keeps its share. */
static bool is_drawn_as(const DrawContext *frame, const Species *species, const FishPose *fish,
                        float threshold, bool low_poly)
{
    return fract((float)(fish->id % 1000) * 0.618034f) <= drawn_fraction(frame, species) &&
           is_low_poly(frame, species, fish, threshold) == low_poly;
}

/* Draws either the low-poly fish or the detailed ones, out of fish that are all of one species. */
static void draw_batch(DrawContext *frame, const FishPose *fish, int count, bool low_poly)
{
    const Species *species = &frame->stage->scene.species[fish->species];
    const float threshold = low_poly_threshold(frame, species);
    int first = 0;
    while (first < count && !is_drawn_as(frame, species, &fish[first], threshold, low_poly))
        first++;
    if (first == count)
        return;
    const FishBatch batch = batch_of(frame, &fish[first], low_poly);
    for (int i = first + 1; i < count; i++)
        if (is_drawn_as(frame, species, &fish[i], threshold, low_poly))
            pose(&batch, fish, count, i, copy_at_rest(&batch));
    /* No more copies are needed, so the original becomes the first fish. */
    pose(&batch, fish, count, first, batch.first_vertex);
}

void draw_fish(DrawContext *frame)
{
    const FishPose *fish = frame->snapshot->fish.items;
    int first = 0;
    for (int end = 1; end <= frame->snapshot->fish.count; end++) {
        if (end < frame->snapshot->fish.count && fish[end].species == fish[first].species &&
            fish[end].kind == fish[first].kind &&
            is_dimmed(frame, &fish[end]) == is_dimmed(frame, &fish[first]))
            continue;
        draw_batch(frame, &fish[first], end - first, false);
        draw_batch(frame, &fish[first], end - first, true);
        first = end;
    }
    draw_gold_glints(frame);
    for (int i = 0; i < frame->snapshot->events.count; i++) {
        FishPose caught[MAX_CAUGHT_SHOWN];
        const int count = coil_cue_caught_fish(frame->stage, frame->snapshot,
                                               &frame->snapshot->events.items[i], caught);
        if (count > 0)
            draw_batch(frame, caught, count, false);
    }
}
