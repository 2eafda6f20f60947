/* Holds the looks of hazards, and builds their meshes. They use the material of prey, which nothing
 * fogs or hides from a player, and each is drawn larger than its collision sphere. */
#include "draw/creature/hazards.h"

#include "draw/creature/hunters.h"
#include "draw/lane_cue.h"
#include "draw/overlay/marker.h"
#include "draw/primitives.h"
#include "raster/line.h"

static const Vec3 WHITE = {1, 1, 1};
static const Vec3 ABYSS = {0.12f, 0.08f, 0.45f};

/* One hazard as it is in this frame. */
struct HazardFigure {
    DrawContext *frame;
    const Prop *prop;
    Vec3 centre, color;
    float size; /* The radius, enlarged where it would be too small to see. */
    float footprint;
    bool fine;
    bool dim; /* It is in another lane, and so is drawn without what would cover the play. */
};

static HazardFigure figure_of(DrawContext *frame, const Prop *prop)
{
    const View *view = frame->view;
    const Threat threat =
        view->depth_cues ? marker_threat(frame->snapshot, view->followed_eel, prop) : THREAT_LEVEL;
    HazardFigure figure = {frame, prop, prop->sphere.centre,
                           .color = marker_hazard_color(view, prop, threat)};
    figure.footprint = pixel_footprint(frame, figure.centre);
    figure.size = float_max(prop->sphere.radius, 2 * figure.footprint);
    figure.fine = figure.size > 6 * frame->lod_footprint;
    figure.dim = in_other_lane(frame->stage, frame->snapshot, view, figure.centre);
    return figure;
}

/* Returns a vertex of a ribbon, which is lit as if it faced up and toward the camera. */
static LinePoint ribbon_point(const HazardFigure *figure, Vec3 at, Vec3 color, float width)
{
    const Vec3 normal =
        vec3_normalize(vec3_add(projection_to_eye(&figure->frame->projection, at), VEC3_UP));
    return (LinePoint){{at, color, normal, {1, 0, -1}}, width};
}

/* Returns the point of a jellyfish's bell that is `down` of the way from the crown to the scalloped
 * lip. The lip contracts a little after the crown, as the pulse runs down. */
static Vec3 bell_point(const HazardFigure *figure, float down, float around)
{
    const float squeeze = sine(figure->prop->roll + 1 - 1.6f * down);
    const float angle = 1.85f * down;
    const float frill = figure->fine ? 0.06f * smoothstep(0.7f, 1, down) * cosine(12 * around) : 0;
    const float reach = sine(angle) * (1.42f - 0.24f * squeeze * down) + frill;
    const float height = 0.1f + cosine(angle) * (1.05f + 0.1f * squeeze) - frill;
    return vec3_add_scaled(
        vec3_add_scaled(figure->centre, vec3_heading(around, 0), figure->size * reach), VEC3_UP,
        figure->size * height);
}

/* Fakes translucency: the bell is dark where it faces the camera, except for its canals and the
 * four rings at its crown. */
static Vec3 bell_color(const HazardFigure *figure, Vec3 at, Vec3 normal, float down, float around)
{
    const Vec3 pale = vec3_mix(figure->color, WHITE, 0.7f);
    if (!figure->fine)
        return vec3_mix(figure->color, pale, smoothstep(0.5f, 0, down) / 2);
    const float facing = fabsf(vec3_dot(normal, projection_to_eye(&figure->frame->projection, at)));
    const Vec3 flat = vec3_scale(vec3_heading(around, 0), down);
    const float from_ring = vec3_length(vec3(fabsf(flat.x) - 0.12f, 0, fabsf(flat.z) - 0.12f));
    const float rings = 0.55f * smoothstep(0.06f, 0, fabsf(from_ring - 0.1f));
    const float canals = smoothstep(0.5f, 1, cosine(12 * around)) * smoothstep(0.4f, 0.7f, down);
    const Vec3 jelly = vec3_mix(figure->color, ABYSS, 0.68f * smoothstep(0.15f, 0.95f, facing));
    return vec3_mix(jelly, pale,
                    float_max(float_max(rings, 0.4f * canals), smoothstep(0.88f, 1, down)));
}

static void draw_bell(const HazardFigure *figure)
{
    const int sides = figure->fine ? 72 : 10;
    const int bands = figure->fine ? 22 : 4;
    Mesh *mesh = &figure->frame->meshes[MATERIAL_PREY];
    for (int band = 0; band <= bands; band++) {
        for (int side = 0; side <= sides; side++) {
            const float down = (float)band / (float)bands;
            const float around = TAU * (float)(side % sides) / (float)sides;
            const Vec3 at = bell_point(figure, down, around);
            const Vec3 normal = vec3_normalize(vec3_sub(at, figure->centre));
            const Vertex vertex = {
                at, bell_color(figure, at, normal, down, around), normal, {0, 0, 0}};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, sides + 1, bands + 1);
}

/* A tentacle hangs from `root`, trails behind, and carries each pulse down to its tip. */
static void draw_tentacle(const HazardFigure *figure, Vec3 root, float length, float width,
                          float variation)
{
    enum { MAX_POINTS = 28 };
    const int count = figure->fine ? MAX_POINTS : 5;
    const Prop *prop = figure->prop;
    const Vec3 out = vec3_horizontal(vec3_sub(root, figure->centre));
    const bool frilled = figure->fine && width > 0.2f * figure->size;
    LinePoint points[MAX_POINTS];
    for (int i = 0; i < count; i++) {
        const float along = (float)i / (float)(count - 1);
        const float wave = sine(prop->roll - 6 * along + variation);
        Vec3 at = vec3_add_scaled(root, VEC3_UP, -length * along);
        at = vec3_add_scaled(at, out, figure->fine ? along * (0.2f * wave - 0.3f) : 0);
        at = vec3_add_scaled(at, figure->frame->projection.eye.right,
                             0.22f * figure->size * along * wave);
        at = vec3_add_scaled(at, vec3_heading(prop->yaw, 0), -0.2f * length * along * along);
        const float frill = frilled ? 0.5f + 0.5f * sine(34 * along + variation - prop->roll) : 1;
        const Vec3 color = vec3_mix(vec3_mix(figure->color, WHITE, 0.5f * frill - 0.1f), ABYSS,
                                    figure->fine ? 0.45f * along * along : 0);
        const float taper = (1 - along * along) * (0.55f + 0.45f * frill);
        points[i] = ribbon_point(figure, stage_clamp_sphere(figure->frame->stage, at, 0), color,
                                 float_max(width * taper, figure->footprint));
    }
    line_add(&figure->frame->meshes[MATERIAL_PREY], &figure->frame->projection, points, count);
}

static void draw_jellyfish(const HazardFigure *figure)
{
    DrawContext *frame = figure->frame;
    const float size = figure->size;
    const float glow = (0.3f + 0.08f * sine(figure->prop->roll)) * (1 + frame->daylight.night / 2);
    if (!frame->features.few_colors && !figure->dim)
        primitive_glow(&frame->meshes[MATERIAL_DEPTH_CUE], &frame->projection,
                       vec3_add_scaled(figure->centre,
                                       projection_to_eye(&frame->projection, figure->centre),
                                       -size),
                       3.4f * size, figure->color, glow);
    draw_bell(figure);
    if (figure->dim && !figure->fine)
        return;
    /* In lanes, longer tentacles would seem to sting in the lane below. */
    const float hang = frame->snapshot->match.lanes ? 0.65f * size : size;
    if (!figure->fine) {
        /* At this size no more than three tentacles, side by side on screen, can be told apart. */
        for (int i = -1; i <= 1; i++)
            draw_tentacle(
                figure,
                vec3_add_scaled(figure->centre, frame->projection.eye.right, (float)i * size),
                (i ? 2.3f : 2.9f) * hang, 1.15f * figure->footprint, 0);
        return;
    }
    for (int i = 0; i < 12; i++)
        draw_tentacle(figure, bell_point(figure, 1, TAU * (float)i / 12),
                      hang * (2.4f + 0.5f * (float)(i % 3)), 0.05f * size, 0.4f * (float)(i % 4));
    for (int i = 0; i < 5; i++)
        draw_tentacle(
            figure,
            vec3_add_scaled(figure->centre, vec3_heading(TAU * (float)i / 5, 0), 0.55f * size),
            hang * (2.3f + 0.2f * (float)i), 0.55f * size, 1.3f * (float)i);
}

/* Returns a point in the hook's plane, given in radii. The plane always faces the camera. */
static Vec3 hook_point(const HazardFigure *figure, float right, float up)
{
    const float swing = 0.13f * sine(figure->prop->roll);
    const Vec3 side = vec3_normalize(vec3_horizontal(figure->frame->projection.eye.right));
    const Vec3 at =
        vec3_add_scaled(figure->centre, side, figure->size * (right + swing * (2.6f - up)));
    return vec3_add_scaled(at, VEC3_UP, figure->size * up);
}

/* Lofts a round rod through the points, which lie in the hook's plane. */
static void draw_rod(const HazardFigure *figure, const Sphere *points, int count, Vec3 color,
                     float banding)
{
    LoftSection sections[32];
    const Vec3 normal = vec3_normalize(vec3_horizontal(figure->frame->projection.eye.forward));
    for (int i = 0; i < count; i++) {
        Basis basis = {.origin = points[i].centre, .right = normal};
        basis.forward = vec3_normalize(
            vec3_sub(points[int_max(i - 1, 0)].centre, points[int_min(i + 1, count - 1)].centre));
        basis.up = vec3_cross(basis.right, basis.forward);
        const Vec3 shade = vec3_scale(color, 1 - banding * (float)(i % 2));
        sections[i] = (LoftSection){basis, points[i].radius, points[i].radius, shade, shade, 0, 0};
    }
    primitive_loft(&figure->frame->meshes[MATERIAL_PREY], sections, count, figure->fine ? 10 : 4);
}

/* The wire runs down the shank, round the bend, and up to the barb and the point. */
static void draw_hook_wire(const HazardFigure *figure)
{
    enum { BEND = 11 };
    const float wire = float_max(0.13f * figure->size, 0.7f * figure->footprint);
    Sphere points[BEND + 4];
    int count = 0;
    points[count++] = (Sphere){hook_point(figure, 1, 2.4f), wire};
    for (int i = 0; i < BEND; i++) {
        const float angle = PI * (float)i / (BEND - 1);
        points[count++] = (Sphere){hook_point(figure, cosine(angle), -0.15f - sine(angle)), wire};
    }
    points[count++] = (Sphere){hook_point(figure, -1, 0.35f), wire};
    points[count++] = (Sphere){hook_point(figure, -0.92f, 0.37f), 1.9f * wire};
    points[count++] = (Sphere){hook_point(figure, -1, 1.3f), 0};
    draw_rod(figure, points, count, figure->color, 0);
    for (int i = 0; i < BEND && figure->fine; i++) {
        const float angle = TAU * (float)i / (BEND - 1);
        points[i] =
            (Sphere){hook_point(figure, 1 + 0.27f * sine(angle), 2.67f - 0.27f * cosine(angle)),
                     0.7f * wire};
    }
    if (figure->fine)
        draw_rod(figure, points, BEND, figure->color, 0);
}

/* The bait is a grub that squirms inside the bend. */
static void draw_bait(const HazardFigure *figure)
{
    enum { POINTS = 27 };
    Sphere points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float along = (float)i / (POINTS - 1);
        const float squirm =
            0.42f * sine(9 * along + 3 * figure->prop->roll) * (0.35f + 1.3f * fabsf(along - 0.6f));
        const float girth = 0.33f * figure->size * sqrtf(float_max(sine(PI * along), 0));
        points[i] = (Sphere){
            hook_point(figure, squirm, mix(0.9f, figure->fine ? -2.1f : -0.6f, along)), girth};
    }
    draw_rod(figure, points, POINTS, figure->fine ? vec3_rgb(0xf0b8b0) : figure->color,
             figure->fine ? 0.22f : 0);
}

/* The fishing line runs up through a float and out of the picture. */
static void draw_hook(const HazardFigure *figure)
{
    DrawContext *frame = figure->frame;
    const Vec3 eye = vec3_mix(figure->centre, hook_point(figure, 1, figure->fine ? 2.9f : 2.4f),
                              figure->dim ? OTHER_LANE_SCALE : 1);
    const Vec3 bob = vec3(eye.x, float_max(frame->stage->surface, eye.y), eye.z);
    const float width = float_max(0.04f, figure->footprint);
    const float opacity = figure->dim ? 0.2f : 1;
    const LinePoint line[] = {{alpha_vertex(eye, figure->color, 0.75f * opacity), width},
                              {alpha_vertex(bob, figure->color, 0.6f * opacity), width},
                              {alpha_vertex(vec3_add_scaled(bob, VEC3_UP, frame->stage->size.y),
                                            figure->color, 0.3f * opacity),
                               width}};
    line_add(&frame->meshes[MATERIAL_PARTICLE], &frame->projection, line, COUNT_OF(line));
    if (figure->fine) {
        primitive_sphere(&frame->meshes[MATERIAL_PROP], bob, 0.75f, WHITE, frame->lod_footprint);
        primitive_sphere(&frame->meshes[MATERIAL_PROP], vec3_add_scaled(bob, VEC3_UP, 0.25f), 0.7f,
                         vec3_rgb(0x30b878), frame->lod_footprint);
    }
    draw_hook_wire(figure);
    draw_bait(figure);
}

static void draw_hunter_and_zone(const HazardFigure *figure)
{
    draw_hunter(figure->frame, figure->prop, figure->color);
    draw_strike_zone(figure->frame, figure->prop,
                     marker_hazard_color(figure->frame->view, figure->prop, THREAT_LEVEL),
                     figure->dim);
}

/* clang-format off */
const HazardLook HAZARD_LOOKS[] = {
    [PROP_JELLYFISH] = {draw_jellyfish, .clear = {{".---.", "(___)", ") ) )"}, "(_)"},
                        .threatening = {{".mMm.", "(MMM)", "S S S"}, "(M)"}},
    [PROP_HOOK] = {draw_hook, .silver = true, .clear = {{"   |", "^ s|", "\\__/"}, "sJ"},
                   .threatening = {{"   H", "A $H", "\\==/"}, "$J"}},
    [PROP_HUNTER] = {.build_mesh = draw_hunter_and_zone},
    [PROP_TAIL] = {0},
};
/* clang-format on */
_Static_assert(COUNT_OF(HAZARD_LOOKS) == PROP_KIND_COUNT,
               "a new PropKind needs a row in HAZARD_LOOKS, which is {0} if it is harmless");

/* Adds a translucent copy of the hazards, which shows through any eel in front of them. */
static void draw_xray(DrawContext *frame, int first_vertex, int first_triangle)
{
    const Mesh *solid = &frame->meshes[MATERIAL_PREY];
    Mesh *xray = &frame->meshes[MATERIAL_GIZMO];
    const int shift = xray->vertex_count - first_vertex;
    for (int i = first_vertex; i < solid->vertex_count; i++) {
        const Vertex vertex =
            alpha_vertex(solid->attributes[ATTRIBUTE_POSITION][i],
                         solid->attributes[ATTRIBUTE_COLOR][i], mix(0.85f, 0.4f, frame->quality));
        mesh_add_vertex(xray, &vertex);
    }
    mesh_copy_triangles(xray, solid, first_triangle, solid->triangles.count - first_triangle,
                        shift);
}

void draw_hazards(DrawContext *frame)
{
    const int first_vertex = frame->meshes[MATERIAL_PREY].vertex_count;
    const int first_triangle = frame->meshes[MATERIAL_PREY].triangles.count;
    for (int i = 0; i < frame->snapshot->props.count; i++) {
        const Prop *prop = &frame->snapshot->props.items[i];
        if (!marker_is_danger(prop))
            continue;
        const HazardFigure figure = figure_of(frame, prop);
        const MeshMark mark = lane_cue_begin(frame);
        HAZARD_LOOKS[prop->kind].build_mesh(&figure);
        lane_cue_end(frame, mark, figure.centre);
    }
    if (frame->features.markers)
        draw_xray(frame, first_vertex, first_triangle);
}
