/* Guesses each model's axes, and places the ornaments within the glass and under the surface. */
#include "world/model/ornament.h"

#include <string.h>

#include "world/model/bounding_spheres.h"

/* At most this fraction of an ornament's height is buried, so that it does not float over a
 * slope. */
static const float MAX_BURIAL = 0.3f;
/* How far the highest point of a flat thing shows, so that the sand does not hide it. */
static const float MIN_RISE = 0.15f;
static const float GAP_TO_GLASS = 0.2f;
enum { GROUND_SAMPLES = 9 }; /* Along each side of the sand under an ornament. */

static bool is_fish_model(const Scene *scene, const ModelSettings *settings)
{
    for (int i = 0; i < scene->species_count; i++)
        if (strcmp(scene->species[i].model, settings->name) == 0)
            return true;
    return false;
}

/* Returns the zero vector for MODEL_AXIS_AUTO. */
static Vec3 vector_of(ModelAxis direction)
{
    static const Vec3 vectors[] = {{0, 0, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                   {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    return vectors[direction];
}

/* Where modellers put the front: toward +z if y is up, and toward -y if z is. */
static Vec3 customary_front(Vec3 up)
{
    return up.z == 0 ? vec3(0, 0, 1) : vec3(0, -1, 0);
}

/* Guesses a fish's front: along the longer horizontal side, toward the end that has more body.
 * Fins and flukes are large but thin, so a triangle counts by how far it lies from the spine
 * both sideways and upward. */
static Vec3 front_of_a_swimmer(const Model *model, Vec3 up)
{
    const Vec3 size = box_size(&model->box);
    const Vec3 custom = customary_front(up);
    const Vec3 across = vec3_cross(custom, up);
    const Vec3 spine =
        fabsf(vec3_dot(size, across)) > fabsf(vec3_dot(size, custom)) ? across : custom;
    const Vec3 side = vec3_cross(spine, up);
    const ModelLod *lod = &model->lods[0];
    const Vec3 centre = box_centre(&model->box);
    float lean = 0;
    for (int i = 0; i < lod->triangles.count; i++) {
        Vec3 at[3];
        for (int j = 0; j < 3; j++) {
            const Vec3 position = lod->vertices.items[lod->triangles.items[i].corners[j]].position;
            at[j] = vec3_scale(vec3_sub(position, centre), 1 / box_longest_side(&model->box));
        }
        const float area = vec3_length(vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0])));
        float breadth = 0;
        float depth = 0;
        for (int j = 0; j < 3; j++) {
            breadth += fabsf(vec3_dot(at[j], side));
            depth += fabsf(vec3_dot(at[j], up));
        }
        lean += area * breadth * depth * vec3_dot(vec3_add(at[0], vec3_add(at[1], at[2])), spine);
    }
    return vec3_scale(spine, lean < 0 ? -1 : 1);
}

static void fit(Model *model, const ModelSettings *settings, bool swims)
{
    Vec3 up = vector_of(settings->up);
    Vec3 front = vector_of(settings->front);
    if (settings->up == MODEL_AXIS_AUTO)
        up = (model->z_is_up && front.z == 0) || front.y != 0 ? vec3(0, 0, 1) : VEC3_UP;
    if (vec3_length(vec3_cross(front, up)) == 0)
        front = swims ? front_of_a_swimmer(model, up) : customary_front(up);

    const Transform axes = {front, up, vec3_cross(front, up), box_centre(&model->box)};
    const Transform upright = transform_inverse(&axes);
    const Transform shrink =
        transform_from_scale_yaw_origin(1 / box_longest_side(&model->box), 0, vec3(0, 0, 0));
    model->fit = transform_compose(&upright, &shrink);
    model->current_animation = int_max(model_find_animation(model, settings->animation), 0);
}

static Vec3 magnitudes(Vec3 v)
{
    return vec3(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}

/* Returns half of the model's length, height and width, at a size of 1. */
static Vec3 half_sides(const Model *model)
{
    return magnitudes(transform_direction(&model->fit, vec3_scale(box_size(&model->box), 0.5f)));
}

/* With a yaw of 0, a model faces the front of the tank. */
static float yaw_of(const ModelSettings *settings)
{
    return wrap_angle((settings->yaw - 90) * DEGREE);
}

static Ornament ornament_of(const ModelSettings *settings, int model, Vec3 centre)
{
    return (Ornament){model, centre, yaw_of(settings), settings->tilt * DEGREE,
                      settings->roll * DEGREE};
}

Transform ornament_transform(const Ornament *ornament, float size)
{
    const Transform upright =
        transform_from_scale_yaw_origin(size, ornament->yaw, ornament->centre);
    if (ornament->tilt == 0 && ornament->roll == 0)
        return upright;
    const Vec3 front = vec3(cosine(ornament->tilt), sine(ornament->tilt), 0);
    const Vec3 up = vec3_add_scaled(vec3(0, 0, sine(ornament->roll)), vec3(-front.y, front.x, 0),
                                    cosine(ornament->roll));
    return transform_compose(&(Transform){front, up, vec3_cross(front, up), {0, 0, 0}}, &upright);
}

/* Returns half of the length, height and width of the level box round the tilted model. */
static Vec3 tilted_half_sides(const ModelSettings *settings)
{
    const Vec3 half = half_sides(settings->file.model);
    const Transform tilting = ornament_transform(
        &(Ornament){.tilt = settings->tilt * DEGREE, .roll = settings->roll * DEGREE}, 1);
    const Transform reach = {
        magnitudes(tilting.x), magnitudes(tilting.y), magnitudes(tilting.z), {0, 0, 0}};
    return transform_direction(&reach, half);
}

/* Returns how far the model reaches from its centre along each of the tank's axes, at a size of
 * 1. */
static Vec3 half_extents(const ModelSettings *settings)
{
    const Vec3 half = tilted_half_sides(settings);
    const float along = fabsf(cosine(yaw_of(settings)));
    const float aside = fabsf(sine(yaw_of(settings)));
    return vec3(along * half.x + aside * half.z, half.y, aside * half.x + along * half.z);
}

/* Returns how far a tilted model's lowest vertex is above the bottom of its box, at a size of 1.
 * A rounded model does not fill the corner of the box, and would float if it stood on that. */
static float clearance_of(const ModelSettings *settings)
{
    if (settings->tilt == 0 && settings->roll == 0)
        return 0;
    const Model *model = settings->file.model;
    const Ornament at_origin = ornament_of(settings, 0, vec3(0, 0, 0));
    const Transform turning = ornament_transform(&at_origin, 1);
    const Transform turned = transform_compose(&model->fit, &turning);
    const ModelLod *lod = &model->lods[0];
    float lowest = 0;
    for (int i = 0; i < lod->vertices.count; i++)
        lowest = float_min(lowest, transform_point(&turned, lod->vertices.items[i].position).y);
    return lowest + tilted_half_sides(settings).y;
}

static Box3 sand_under(const Stage *stage, const Transform *placing, Vec3 half)
{
    Box3 sand = box_empty();
    for (int i = 0; i < GROUND_SAMPLES * GROUND_SAMPLES; i++) {
        const int row = i / GROUND_SAMPLES;
        const float x = mix(-half.x, half.x, (float)(i % GROUND_SAMPLES) / (GROUND_SAMPLES - 1));
        const float z = mix(-half.z, half.z, (float)row / (GROUND_SAMPLES - 1));
        box_include(&sand,
                    terrain_ground_point(&stage->terrain, transform_point(placing, vec3(x, 0, z))));
    }
    return sand;
}

/* Returns a centre as near to `position` as the glass allows, with the foot at the lowest sand. */
static Vec3 centre_at(const Stage *stage, const ModelSettings *settings, Vec3 position)
{
    const Vec3 gap = vec3(GAP_TO_GLASS, 0, GAP_TO_GLASS);
    const Vec3 reach = vec3_add_scaled(gap, half_extents(settings), settings->size);
    const Vec3 centre = box_clamp(&(Box3){reach, vec3_sub(stage->size, reach)}, position);
    const Transform placing =
        transform_from_scale_yaw_origin(settings->size, yaw_of(settings), centre);
    const Box3 sand = sand_under(stage, &placing, tilted_half_sides(settings));
    const float height = 2 * reach.y;
    const float middle = terrain_height(&stage->terrain, centre.x, centre.z);
    const float foot = float_max(float_max(sand.min.y, middle - MAX_BURIAL * height),
                                 sand.max.y + MIN_RISE - height);
    return vec3(centre.x, foot + reach.y, centre.z);
}

static void shrink_to_fit(const Stage *stage, ModelSettings *settings,
                          const StartPositions *positions)
{
    const Vec3 reach = half_extents(settings);
    const float widest = float_max(2 * reach.x / (stage->size.x - 2 * GAP_TO_GLASS),
                                   2 * reach.z / (stage->size.z - 2 * GAP_TO_GLASS));
    if (settings->size * widest > 1)
        settings->size = 1 / widest;
    /* A smaller one stands on other sand, so the size that fits is found by trying. */
    for (int i = 0; i < positions->count; i++)
        while (settings->size > MIN_RISE &&
               centre_at(stage, settings, positions->at[i]).y + settings->size * reach.y >
                   stage->surface)
            settings->size *= 0.97f;
}

static void add_solids(Stage *stage, const Ornament *ornament, const BoundingSpheres *bounds)
{
    const ModelSettings *settings = &stage->scene.models[ornament->model];
    const Transform placing = ornament_transform(ornament, settings->size);
    const Transform to_tank = transform_compose(&settings->file.model->fit, &placing);
    for (const Sphere *sphere = bounds->spheres; sphere < bounds->spheres + bounds->count;
         sphere++) {
        const Sphere solid = {transform_point(&to_tank, sphere->centre),
                              sphere->radius * transform_max_scale(&to_tank)};
        LIST_APPEND(stage->solids, solid);
    }
}

static void place_model(Stage *stage, int model, const StartPositions *positions)
{
    ModelSettings *settings = &stage->scene.models[model];
    shrink_to_fit(stage, settings, positions);
    const BoundingSpheres bounds = bounding_spheres_of(settings->file.model);
    const float rise = settings->lift - settings->size * clearance_of(settings);
    const float half_height = settings->size * half_extents(settings).y;
    for (int i = 0; i < positions->count; i++) {
        Vec3 centre = centre_at(stage, settings, positions->at[i]);
        /* It can be raised to the surface, and sunk to the bottom of the tank. */
        centre.y = clamp(centre.y + rise, float_min(centre.y, half_height),
                         float_max(centre.y, stage->surface - half_height));
        const Ornament ornament = ornament_of(settings, model, centre);
        LIST_APPEND(stage->ornaments, ornament);
        add_solids(stage, &ornament, &bounds);
    }
}

void ornaments_place(Stage *stage)
{
    for (int i = 0; i < stage->scene.model_count; i++) {
        const ModelSettings *settings = &stage->scene.models[i];
        Model *model = settings->file.model;
        const bool swims = is_fish_model(&stage->scene, settings);
        fit(model, settings, swims);
        StartPositions positions = settings->start;
        if (positions.count == 0 && !swims)
            positions.at[positions.count++] = stage_centre(stage);
        if (positions.count > 0 && vec3_length(box_size(&model->box)) > 0)
            place_model(stage, i, &positions);
    }
}
