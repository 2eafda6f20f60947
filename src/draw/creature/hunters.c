/* Builds and poses the bodies of the hunters. */
#include "draw/creature/hunters.h"

#include "draw/creature/fish_mesh.h"
#include "draw/primitives.h"
#include "world/prop/hazard_types.h"

static const Vec3 WHITE = {1, 1, 1};
static const Vec3 DARK = {0.13f, 0.05f, 0.36f};
static const Vec3 STUNNED = {0.5f, 0.68f, 0.78f};

/* A hunter as it is in this frame. The three weights of its pose are each from 0 to 1. */
typedef struct {
    DrawContext *frame;
    const Prop *prop;
    Mesh *mesh;
    float size; /* The radius, enlarged where it would be too small to see. */
    float tension, thrust, limpness;
    Vec3 back, belly, eye;
} Hunter;

static Hunter hunter_of(DrawContext *frame, const Prop *prop, Vec3 color)
{
    const float t = prop->progress;
    Hunter hunter = {frame, prop, .mesh = &frame->meshes[MATERIAL_PREY]};
    hunter.size =
        float_max(prop->sphere.radius, 2.6f * pixel_footprint(frame, prop->sphere.centre));
    if (prop->state == PROP_WINDUP)
        hunter.tension = smoothstep(0, 0.6f, t);
    if (prop->state == PROP_STRIKE) {
        hunter.tension = smoothstep(0.15f, 0, t);
        hunter.thrust = smoothstep(0, 0.15f, t) * smoothstep(1, 0.75f, t);
    }
    if (prop->state == PROP_STUNNED)
        hunter.limpness = smoothstep(0, 0.1f, t) * smoothstep(1, 0.85f, t);
    /* It pales steadily toward the strike, and does not flash. */
    const float heat = prop->state == PROP_WINDUP ? t * t : hunter.thrust;
    const Vec3 back = vec3_mix(color, DARK, mix(0.12f, 0.42f, frame->quality) * (1 - heat));
    hunter.back = vec3_mix(vec3_mix(back, WHITE, 0.35f * heat), STUNNED, hunter.limpness);
    hunter.belly = vec3_mix(hunter.back, WHITE, mix(0.3f, 0.7f, frame->quality));
    hunter.eye = vec3_mix(vec3(0.75f, 1, 0.45f), WHITE, hunter.limpness);
    return hunter;
}

/* `gaze` is a unit vector. */
static void add_eye(const Hunter *hunter, Vec3 centre, Vec3 gaze, float radius, float footprint)
{
    primitive_sphere(hunter->mesh, centre, radius, hunter->eye, footprint);
    if (radius > 1.2f * footprint)
        primitive_sphere(hunter->mesh, vec3_add_scaled(centre, gaze, 0.62f * radius), 0.5f * radius,
                         vec3(0.02f, 0.01f, 0.05f), footprint);
}

/* Adds a row of teeth along each side of a jaw that runs back from `tip` to `hinge`. They point
 * up by `height`. */
static void add_teeth(Mesh *mesh, Vec3 tip, Vec3 hinge, float half_width, float height)
{
    enum { TEETH = 6 };
    for (int i = 0; i < 2 * TEETH; i++) {
        const int pair = i / 2;
        const float along = ((float)pair + 0.3f) / TEETH;
        Vec3 root = vec3_mix(tip, hinge, 0.8f * along);
        root.z = (i % 2 ? half_width : -half_width) * sqrtf(along);
        const Vec3 points[] = {vec3(root.x, root.y + height, root.z),
                               vec3(root.x + 0.008f, root.y, root.z),
                               vec3(root.x - 0.008f, root.y, root.z)};
        primitive_fan(mesh, points, 3, WHITE, WHITE);
    }
}

/* The lower jaw drops as the fish winds up. It is in the coordinates of fish_mesh.h. */
static void add_jaw(const Hunter *hunter, float reach, float footprint)
{
    const float gape = 0.12f + 0.5f * float_max(hunter->tension, hunter->thrust);
    const Vec3 hinge = vec3(0.27f, -0.035f, 0);
    const Vec3 way = vec3(cosine(gape), -sine(gape), 0);
    LoftSection sections[5];
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const float along = (float)i / 4;
        const Basis basis =
            basis_facing(vec3_add_scaled(hinge, way, reach * (1 - along * along)), way);
        sections[i] =
            (LoftSection){basis, 0.058f * along, 0.026f * along, DARK, hunter->belly, 0, -1};
    }
    primitive_loft(hunter->mesh, sections, COUNT_OF(sections), primitive_sides(0.05f, footprint));
    if (footprint < 0.02f) {
        add_teeth(hunter->mesh, sections[0].basis.origin, hinge, 0.05f, 0.036f);
        add_teeth(hunter->mesh, vec3(0.26f + reach, -0.008f, 0), vec3(0.27f, -0.04f, 0), 0.062f,
                  -0.034f);
    }
}

/* A fish draws back into an S to wind up, stretches as it strikes, and floats belly up when it is
 * stunned. */
static void pose_fish(const Hunter *hunter, int first, float length)
{
    const Prop *prop = hunter->prop;
    const Basis level = basis_facing(prop->sphere.centre, vec3_heading(prop->yaw, 0));
    const float roll = 0.8f * PI * hunter->limpness;
    Basis basis = level;
    basis.up = vec3_add_scaled(vec3_scale(level.up, cosine(roll)), level.right, sine(roll));
    basis.right = vec3_cross(basis.forward, basis.up);
    Basis axes = basis;
    axes.origin = vec3(0, 0, 0);
    const float stretch = 1 - 0.18f * hunter->tension + 0.12f * hunter->thrust;
    const float wag = 0.08f * (1 - 0.8f * float_max(hunter->tension, hunter->limpness));
    Vec3 *const *of = hunter->mesh->attributes;
    for (int i = first; i < hunter->mesh->vertex_count; i++) {
        const Vec3 at = of[ATTRIBUTE_POSITION][i];
        const Vec3 normal = of[ATTRIBUTE_NORMAL][i];
        const float behind = 0.5f - at.x;
        const float bend =
            wag * behind * behind * sine(prop->roll - 4 * behind) +
            0.12f * hunter->tension * smoothstep(0.15f, 0.6f, behind) * sine(7.5f * behind - 1.2f);
        of[ATTRIBUTE_POSITION][i] = basis_point(&basis, length * (stretch * at.x - 0.12f),
                                                length * (at.z + bend), length * at.y);
        of[ATTRIBUTE_NORMAL][i] = basis_point(&axes, normal.x, normal.z, normal.y);
    }
}

static void draw_fish_hunter(const Hunter *hunter)
{
    const bool pike = hunter->prop->variant == HUNTER_PIKE;
    const FishShape *shape = pike ? &PIKE_SHAPE : fish_shape(BODY_SHARK);
    const float length = hunter->size * (pike ? 6.5f : 7.5f);
    const float footprint = hunter->frame->lod_footprint / length;
    const FishColors colors = {.back = hunter->back,
                               .belly = hunter->belly,
                               .fin_root = hunter->back,
                               .fin_rim =
                                   pike ? hunter->belly : vec3_mix(hunter->back, WHITE, 0.25f),
                               .accent = vec3_mix(hunter->back, DARK, 0.7f),
                               .marking = pike ? MARKING_BARS : MARKING_PLAIN};
    const int first = hunter->mesh->vertex_count;
    fish_mesh_add(shape, &colors, footprint, hunter->mesh);
    add_jaw(hunter, pike ? 0.25f : 0.19f, footprint);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 at = shape->eye.centre;
        add_eye(hunter, vec3(at.x, at.y + 0.006f, (float)side * at.z),
                vec3(0.5f, 0.33f, 0.8f * (float)side), float_max(0.021f, 0.6f * footprint),
                footprint);
    }
    pose_fish(hunter, first, length);
}

/* An arm's heading turns along its length. It curls up tight in the wind-up, lies straight out to
 * the edge of the zone in the strike, and hangs when the octopus is stunned. */
static void draw_arm(const Hunter *hunter, float yaw)
{
    enum { MAX_SECTIONS = 24 };
    const DrawContext *frame = hunter->frame;
    const Prop *prop = hunter->prop;
    const int count = hunter->size > 6 * frame->lod_footprint ? MAX_SECTIONS : 8;
    const float length = mix(2.9f * hunter->size, fabsf(prop->reach), hunter->thrust);
    const float slack = (1 - hunter->thrust) * (1 - hunter->tension);
    const float thinnest = 0.5f * pixel_footprint(frame, prop->sphere.centre);
    LoftSection sections[MAX_SECTIONS];
    Vec3 at = vec3_add_scaled(prop->sphere.centre, VEC3_UP, -0.2f * hunter->size);
    for (int i = 0; i < count; i++) {
        const float along = (float)i / (float)(count - 1);
        const float wave = sine(prop->roll - 5 * along + 3 * (yaw - prop->yaw));
        const float curl = along * along * (2.2f * slack + 6.5f * hunter->tension);
        const Vec3 way = vec3_heading(yaw + curl + 0.6f * slack * along * wave,
                                      (0.5f * hunter->tension - 1.3f * hunter->limpness) * along +
                                          slack * (0.8f * along - 0.45f));
        const float radius = float_max(0.34f * hunter->size * (1 - 0.93f * along), thinnest);
        const Vec3 back = vec3_mix(hunter->back, hunter->belly, 0.7f * along * along);
        /* Bands on the underside pass for suckers. */
        const Vec3 under = i % 2 ? hunter->belly : hunter->back;
        sections[count - 1 - i] =
            (LoftSection){basis_facing(stage_clamp_above(frame->stage, at, radius, 0), way),
                          radius,
                          radius,
                          back,
                          under,
                          0,
                          -1};
        at = vec3_add_scaled(at, way, length / (float)(count - 1));
    }
    primitive_loft(hunter->mesh, sections, count,
                   primitive_sides(0.2f * hunter->size, frame->lod_footprint));
}

/* The octopus always looks at the camera, since it strikes in every direction. */
static void draw_octopus(const Hunter *hunter)
{
    const Prop *prop = hunter->prop;
    const float size = hunter->size;
    const float footprint = hunter->frame->lod_footprint;
    const Basis face =
        basis_facing(prop->sphere.centre,
                     vec3_scale(vec3_horizontal(hunter->frame->projection.eye.forward), -1));
    const float mantle =
        size * (1.05f + 0.04f * sine(prop->roll) + 0.3f * hunter->tension - 0.15f * hunter->thrust);
    const Vec3 crown = basis_point(&face, -0.6f * size, 0.8f * size * hunter->limpness,
                                   mantle * (1 - 0.6f * hunter->limpness));
    const int first = hunter->mesh->vertex_count;
    primitive_sphere(hunter->mesh, crown, mantle, hunter->back, footprint);
    Vec3 *const *of = hunter->mesh->attributes;
    for (int i = first; i < hunter->mesh->vertex_count; i++) {
        const Vec3 out = of[ATTRIBUTE_NORMAL][i];
        const float mottle = sine(7 * out.x) * sine(7 * out.y) * sine(7 * out.z);
        of[ATTRIBUTE_COLOR][i] = vec3_mix(hunter->back, hunter->belly,
                                          hunter->frame->quality * smoothstep(0.1f, 0.8f, mottle));
    }
    primitive_sphere(hunter->mesh, basis_point(&face, 0, 0, 0.2f * size), 0.82f * size,
                     hunter->back, footprint);
    for (int side = -1; side <= 1; side += 2)
        add_eye(hunter, basis_point(&face, 0.55f * size, 0.52f * size * (float)side, 0.62f * size),
                projection_to_eye(&hunter->frame->projection, crown), 0.32f * size, footprint);
    for (int i = 0; i < 8; i++)
        draw_arm(hunter, prop->yaw + TAU * (float)i / 8);
}

static void draw_circling_stars(const Hunter *hunter)
{
    DrawContext *frame = hunter->frame;
    const Vec3 above = vec3_add_scaled(hunter->prop->sphere.centre, VEC3_UP, 1.9f * hunter->size);
    for (int i = 0; i < 3; i++) {
        const float angle = TAU * ((float)i / 3 + 2 * hunter->prop->progress);
        const Basis facing =
            projection_billboard(&frame->projection, vec3_add_scaled(above, vec3_heading(angle, 0),
                                                                     1.5f * hunter->size));
        primitive_star(&frame->meshes[MATERIAL_GIZMO], &facing,
                       hunter->size * hunter->limpness * mix(1, 0.6f, frame->quality), 0,
                       vec3(0.85f, 1, 1), 1);
    }
}

void draw_hunter(DrawContext *frame, const Prop *prop, Vec3 color)
{
    const Hunter hunter = hunter_of(frame, prop, color);
    if (prop->variant == HUNTER_OCTOPUS)
        draw_octopus(&hunter);
    else
        draw_fish_hunter(&hunter);
    if (hunter.limpness > 0 && !frame->features.ascii)
        draw_circling_stars(&hunter);
}
