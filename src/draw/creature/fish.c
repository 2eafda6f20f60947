/* Fish. A species is modelled once, at rest, and each of its fish is a copy, bent as it swims. */
#include "base/rng.h"
#include "draw/creature/fish_mesh.h"
#include "draw/frame.h"
#include "draw/scenery/model.h"

/* In spots. Prey any smaller could not be told from a speck, and a speck would sparkle. */
static const float LEAST_PREY_LENGTH = 6.4f, LEAST_LENGTH = 4.4f, LONGEST_SPECK = 6;

/* The waves are worked out at a few stations, evenly spaced from the nose to past the tail. */
enum { MOST_STATIONS = 17, SPECK_STATIONS = 4 };
enum { MULTITUDE = 8000 }; /* fish: any more are all specks, whatever their size */
static const float SPAN = 1.25f;

/* A point on the unit circle. */
typedef struct {
    float cosine, sine;
} Phase;

/* Fish of one species that are drawn alike. */
typedef struct {
    const DrawContext *canvas;
    const Species *species;
    const FishShape *shape;
    int model; /* or NOT_FOUND */
    bool specks;
    int station_count;
    Phase lags[MOST_STATIONS];   /* of the twist behind the nose; the bend lags twice as much */
    float growth[MOST_STATIONS]; /* of both, toward the tail */
    Mesh *mesh;
    int first_vertex, vertex_count, first_triangle, triangle_count; /* of the one at rest */
} School;

typedef struct {
    float shift, twist, flap;
} Station;

typedef struct {
    Basis axes; /* of unit length */
    float length, stoutness;
    Station stations[MOST_STATIONS];
} Swimmer;

static Phase phase_of(float angle)
{
    const Phase phase = {cosine(angle), sine(angle)};
    return phase;
}

static Phase phase_behind(Phase phase, Phase lag)
{
    const Phase behind = {phase.cosine * lag.cosine + phase.sine * lag.sine,
                          phase.sine * lag.cosine - phase.cosine * lag.sine};
    return behind;
}

/* Three waves: the whole fish shifts from side to side, and a bend and a twist roll down it,
 * growing toward the tail. Wings and side fins beat in time with the bend. */
static void make_waves(Swimmer *swimmer, const School *school, const FishPose *fish)
{
    const Species *species = school->species;
    Rng rng = rng_seeded(fish->id, STREAM_FISH);
    const Vec3 whim = rng_in_box(&rng, vec3(0.75f, 0.75f, 0.75f), vec3(1.25f, 1.25f, 1.25f));
    const float effort =
        float_min(0.6f + 0.35f * vec3_length(fish->velocity) / species->speed, 1.5f);
    const float vigour = school->canvas->view->static_scenery ? 0 : effort;
    const Vec3 sizes = vec3_scale(whim, vigour * school->shape->flexibility);
    const float roll = float_min(species->roll * DEGREE * sizes.z, 1);
    const Phase stroke = phase_of(TAU * fish->stroke);
    for (int i = 0; i < school->station_count; i++) {
        const Phase twist = phase_behind(stroke, school->lags[i]);
        const Phase bend = phase_behind(twist, school->lags[i]);
        Station *station = &swimmer->stations[i];
        station->shift = species->sway * sizes.x * stroke.cosine +
                         species->wag * sizes.y * school->growth[i] * bend.cosine;
        station->twist = roll * (0.35f + 0.65f * school->growth[i]) * twist.sine;
        station->flap = school->shape->flap * float_min(vigour, 1.1f) * bend.sine;
    }
}

static Basis banked_axes(const FishPose *fish)
{
    Basis axes = basis_facing(fish->position, fish->velocity);
    const Vec3 up = vec3_normalize(vec3_add_scaled(axes.up, axes.right, -fish->bank));
    axes.right = vec3_cross(axes.forward, up);
    axes.up = up;
    return axes;
}

static void prepare_swimmer(Swimmer *swimmer, const School *school, const FishPose *fish)
{
    const Species *species = school->species;
    const float spot = pixel_footprint(school->canvas, fish->position);
    swimmer->axes = banked_axes(fish);
    swimmer->length =
        float_max(species->length, spot * (species->prey ? LEAST_PREY_LENGTH : LEAST_LENGTH));
    /* Seen from ahead, a small thin fish would otherwise all but vanish. */
    const bool thin = school->shape->width < 0.7f && !school->specks && school->model == NOT_FOUND;
    swimmer->stoutness = thin ? clamp(10 * spot / swimmer->length, 1, 1.82f) : 1;
    make_waves(swimmer, school, fish);
}

static Station station_at(const School *school, const Swimmer *swimmer, float along)
{
    const float place =
        clamp((0.5f - along) / SPAN, 0, 0.999f) * (float)(school->station_count - 1);
    const Station *before = &swimmer->stations[(int)place];
    const float share = place - (float)(int)place;
    return (Station){mix(before[0].shift, before[1].shift, share),
                     mix(before[0].twist, before[1].twist, share),
                     mix(before[0].flap, before[1].flap, share)};
}

static void set_swimming(const School *school, const Swimmer *swimmer, Vec3 *position, Vec3 *normal)
{
    const Basis *axes = &swimmer->axes;
    const Station station = station_at(school, swimmer, position->x);
    const float wing = float_max(fabsf(position->z) - school->shape->hinge, 0);
    const float slope = 2 * station.flap * (position->z < 0 ? -wing : wing);
    const float up = position->y + station.flap * wing * wing;
    const float right = position->z * swimmer->stoutness;
    const float upright = 1 - station.twist * station.twist / 2;
    const float length = swimmer->length;
    *position = basis_point(axes, length * position->x,
                            length * (station.shift + right * upright + up * station.twist),
                            length * (up * upright - right * station.twist));
    const float tilt = station.twist - clamp(slope, -0.6f, 0.6f);
    const Vec3 across = vec3_add_scaled(vec3_scale(axes->right, normal->z + tilt * normal->y),
                                        axes->up, normal->y - tilt * normal->z);
    *normal = vec3_add_scaled(across, axes->forward, normal->x);
}

/* Bends and places the fish at rest, or a copy of it, that starts at that vertex. */
static void pose(const School *school, const FishPose *fish, int first)
{
    Swimmer swimmer;
    prepare_swimmer(&swimmer, school, fish);
    Vec3 *const *attributes = school->mesh->attributes;
    for (int i = first; i < first + school->vertex_count; i++)
        set_swimming(school, &swimmer, &attributes[ATTRIBUTE_POSITION][i],
                     &attributes[ATTRIBUTE_NORMAL][i]);
}

/* Returns the copy's first vertex. */
static int copy_at_rest(const School *school)
{
    Mesh *mesh = school->mesh;
    Vec3 *const *of = mesh->attributes;
    const int first = mesh->vertex_count;
    for (int i = school->first_vertex; i < school->first_vertex + school->vertex_count; i++) {
        const Vertex vertex = {of[ATTRIBUTE_POSITION][i], of[ATTRIBUTE_COLOR][i],
                               of[ATTRIBUTE_NORMAL][i], of[ATTRIBUTE_TEXCOORD][i]};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_copy_triangles(mesh, mesh, school->first_triangle, school->triangle_count,
                        first - school->first_vertex);
    return first;
}

/* In a small picture prey is all of one colour, so that it cannot be mistaken. */
static FishColors livery_of(const School *school)
{
    const Species *species = school->species;
    const float luxury = school->canvas->quality;
    const Vec3 color = view_species_color(school->canvas->view, species);
    const Vec3 pale = species->prey ? vec3(1, 0.8f, 0.6f) : vec3(1, 1, 0.96f);
    FishColors livery = {.back = color, .accent = species->accent, .marking = species->marking};
    livery.belly = vec3_mix(
        color, pale, school->shape->paleness * (species->prey ? luxury : 0.4f + 0.6f * luxury));
    livery.fin_root = vec3_mix(color, species->fins, species->prey ? 0 : 0.35f);
    livery.fin_rim = vec3_mix(color, species->fins, species->prey ? 0.5f * luxury : 0.95f);
    return livery;
}

static void add_at_rest(School *school)
{
    const DrawContext *canvas = school->canvas;
    const FishColors livery = livery_of(school);
    const float spot = canvas->lod_footprint / school->species->length;
    Mesh *mesh = school->mesh;
    school->first_vertex = mesh->vertex_count;
    school->first_triangle = mesh->triangles.count;
    if (school->specks) {
        fish_mesh_add_low_poly(school->shape, &livery, mesh);
    } else if (school->model == NOT_FOUND) {
        fish_mesh_add(school->shape, &livery, float_max(spot, canvas->lod.fish_min_detail), mesh);
    } else {
        const double seconds =
            canvas->view->static_scenery ? 0 : snapshot_seconds(canvas->snapshot);
        draw_model(canvas, school->model, seconds, livery.back, spot,
                   canvas->lod.fish_model_triangles, mesh);
    }
    school->vertex_count = mesh->vertex_count - school->first_vertex;
    school->triangle_count = mesh->triangles.count - school->first_triangle;
}

static School school_of(DrawContext *canvas, const Species *species, bool specks)
{
    /* A model bends like an oval fish, but nothing is known of its fins. */
    static const FishShape sculpted = {.stiffness = 0.1f, .flexibility = 1};
    School school = {.canvas = canvas, .species = species, .specks = specks};
    school.model = scene_find_model(&canvas->stage->scene, species->model);
    school.shape = school.model == NOT_FOUND || specks ? fish_shape(species->shape) : &sculpted;
    school.mesh = &canvas->meshes[species->prey ? MATERIAL_PREY : MATERIAL_FISH];
    school.station_count = specks ? SPECK_STATIONS : MOST_STATIONS;
    for (int i = 0; i < school.station_count; i++) {
        const float behind = SPAN * (float)i / (float)(school.station_count - 1);
        school.lags[i] = phase_of(2 * behind);
        school.growth[i] = smoothstep(school.shape->stiffness, 1.1f, behind);
    }
    add_at_rest(&school);
    return school;
}

/* In spots: a fish of the species that is shorter is a speck. All are if there are too many to
 * model, or to wear their model even at its coarsest. */
static float longest_speck(const DrawContext *canvas, const Species *species)
{
    const Scene *scene = &canvas->stage->scene;
    const int model = scene_find_model(scene, species->model);
    const Model *costume = model == NOT_FOUND ? NULL : scene->models[model].file.model;
    const int facets = costume ? costume->lods[costume->lod_count - 1].triangles.count : 0;
    if (canvas->snapshot->fish.count > MULTITUDE || facets > canvas->lod.fish_model_triangles)
        return HUGE_VALF;
    return species->prey ? 0 : LONGEST_SPECK;
}

static bool is_speck(const DrawContext *canvas, const Species *species, const FishPose *fish,
                     float longest)
{
    return longest == HUGE_VALF ||
           species->length < longest * pixel_footprint(canvas, fish->position);
}

/* Of a shoal that is drawn larger than life only some are, or it would be one blot. */
static bool is_drawn_as(const DrawContext *canvas, const Species *species, const FishPose *fish,
                        float longest, bool speck)
{
    const float share = species->length / (LEAST_LENGTH * canvas->lod_footprint);
    const bool thinned =
        !species->prey && !canvas->view->gizmos && species->count > 10 &&
        fract((float)(fish->id % 1000) * 0.618034f) > float_max(0.8f * share * share, 0.3f) &&
        share < 1;
    return !thinned && is_speck(canvas, species, fish, longest) == speck;
}

/* Of fish that are all of one species, draws either those that are specks or the rest. */
static void draw_school(DrawContext *canvas, const FishPose *fish, int count, bool specks)
{
    const Species *species = &canvas->stage->scene.species[fish->species];
    const float longest = longest_speck(canvas, species);
    int leader = 0;
    while (leader < count && !is_drawn_as(canvas, species, &fish[leader], longest, specks))
        leader++;
    if (leader == count)
        return;
    const School school = school_of(canvas, species, specks);
    for (int i = leader + 1; i < count; i++)
        if (is_drawn_as(canvas, species, &fish[i], longest, specks))
            pose(&school, &fish[i], copy_at_rest(&school));
    /* With no more copies to be made, the original can serve for one. */
    pose(&school, &fish[leader], school.first_vertex);
}

void draw_fish(DrawContext *canvas)
{
    const FishPose *fish = canvas->snapshot->fish.items;
    int first = 0;
    for (int end = 1; end <= canvas->snapshot->fish.count; end++) {
        if (end < canvas->snapshot->fish.count && fish[end].species == fish[first].species)
            continue;
        draw_school(canvas, &fish[first], end - first, false);
        draw_school(canvas, &fish[first], end - first, true);
        first = end;
    }
}
