/* Jellyfish and hooks. They are made of the surface of prey, which nothing hazes or hides from a
 * player, and each is larger than the sphere that hurts. */
#include "draw/frame.h"
#include "draw/overlay/marker.h"
#include "draw/primitives.h"
#include "raster/line.h"

static const Vec3 WHITE = {1, 1, 1};
static const Vec3 ABYSS = {0.12f, 0.08f, 0.45f};

/* One hazard as it is in this frame. */
typedef struct {
    DrawContext *canvas;
    const Prop *prop;
    Vec3 centre, color;
    float size; /* its radius, or more where that would be too few spots */
    float spot;
    bool fine;
} Menace;

static Menace menace_of(DrawContext *canvas, const Prop *prop)
{
    const View *view = canvas->view;
    const Threat threat =
        view->depth_cues ? marker_threat(canvas->snapshot, view->followed_eel, prop) : THREAT_LEVEL;
    Menace menace = {canvas, prop, prop->sphere.centre,
                     .color = marker_hazard_color(view, prop, threat)};
    menace.spot = pixel_footprint(canvas, menace.centre);
    menace.size = float_max(prop->sphere.radius, 2 * menace.spot);
    menace.fine = menace.size > 6 * canvas->lod_footprint;
    return menace;
}

/* A vertex of a ribbon, which is lit as if it faced up and toward the eye. */
static LinePoint strand_point(const Menace *menace, Vec3 at, Vec3 color, float width)
{
    const Vec3 normal =
        vec3_normalize(vec3_add(projection_to_eye(&menace->canvas->projection, at), VEC3_UP));
    const LinePoint point = {{at, color, normal, {1, 0, -1}}, width};
    return point;
}

/* The point of a bell that is `down` of the way from its crown to its scalloped lip. The lip
 * closes a little after the crown, as the pulse runs down. */
static Vec3 bell_point(const Menace *menace, float down, float around)
{
    const float squeeze = sine(menace->prop->roll + 1 - 1.6f * down);
    const float angle = 1.85f * down;
    const float frill = menace->fine ? 0.06f * smoothstep(0.7f, 1, down) * cosine(12 * around) : 0;
    const float reach = sine(angle) * (1.42f - 0.24f * squeeze * down) + frill;
    const float height = 0.1f + cosine(angle) * (1.05f + 0.1f * squeeze) - frill;
    return vec3_add_scaled(
        vec3_add_scaled(menace->centre, vec3_heading(around, 0), menace->size * reach), VEC3_UP,
        menace->size * height);
}

/* It seems clear where it faces the eye, but for its canals and the four rings at its crown. */
static Vec3 bell_color(const Menace *menace, Vec3 at, Vec3 normal, float down, float around)
{
    const Vec3 pale = vec3_mix(menace->color, WHITE, 0.7f);
    if (!menace->fine)
        return vec3_mix(menace->color, pale, smoothstep(0.5f, 0, down) / 2);
    const float facing =
        fabsf(vec3_dot(normal, projection_to_eye(&menace->canvas->projection, at)));
    const Vec3 flat = vec3_scale(vec3_heading(around, 0), down);
    const float from_ring = vec3_length(vec3(fabsf(flat.x) - 0.12f, 0, fabsf(flat.z) - 0.12f));
    const float rings = 0.55f * smoothstep(0.06f, 0, fabsf(from_ring - 0.1f));
    const float canals = smoothstep(0.5f, 1, cosine(12 * around)) * smoothstep(0.4f, 0.7f, down);
    const Vec3 jelly = vec3_mix(menace->color, ABYSS, 0.68f * smoothstep(0.15f, 0.95f, facing));
    return vec3_mix(jelly, pale,
                    float_max(float_max(rings, 0.4f * canals), smoothstep(0.88f, 1, down)));
}

static void draw_bell(const Menace *menace)
{
    const int sides = menace->fine ? 72 : 10;
    const int bands = menace->fine ? 22 : 4;
    Mesh *mesh = &menace->canvas->meshes[MATERIAL_PREY];
    for (int band = 0; band <= bands; band++) {
        for (int side = 0; side <= sides; side++) {
            const float down = (float)band / (float)bands;
            const float around = TAU * (float)(side % sides) / (float)sides;
            const Vec3 at = bell_point(menace, down, around);
            const Vec3 normal = vec3_normalize(vec3_sub(at, menace->centre));
            const Vertex vertex = {
                at, bell_color(menace, at, normal, down, around), normal, {0, 0, 0}};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, sides + 1, bands + 1);
}

/* It hangs from `root`, trails behind, and carries each pulse down to its tip. */
static void draw_tentacle(const Menace *menace, Vec3 root, float length, float width, float whim)
{
    enum { MOST_POINTS = 28 };
    const int count = menace->fine ? MOST_POINTS : 5;
    const Prop *prop = menace->prop;
    const Vec3 out = vec3_horizontal(vec3_sub(root, menace->centre));
    const bool frilled = menace->fine && width > 0.2f * menace->size;
    LinePoint points[MOST_POINTS];
    for (int i = 0; i < count; i++) {
        const float along = (float)i / (float)(count - 1);
        const float wave = sine(prop->roll - 6 * along + whim);
        Vec3 at = vec3_add_scaled(root, VEC3_UP, -length * along);
        at = vec3_add_scaled(at, out, menace->fine ? along * (0.2f * wave - 0.3f) : 0);
        at = vec3_add_scaled(at, menace->canvas->projection.eye.right,
                             0.22f * menace->size * along * wave);
        at = vec3_add_scaled(at, vec3_heading(prop->yaw, 0), -0.2f * length * along * along);
        const float frill = frilled ? 0.5f + 0.5f * sine(34 * along + whim - prop->roll) : 1;
        const Vec3 color = vec3_mix(vec3_mix(menace->color, WHITE, 0.5f * frill - 0.1f), ABYSS,
                                    menace->fine ? 0.45f * along * along : 0);
        const float taper = (1 - along * along) * (0.55f + 0.45f * frill);
        points[i] = strand_point(menace, stage_clamp_sphere(menace->canvas->stage, at, 0), color,
                                 float_max(width * taper, menace->spot));
    }
    line_add(&menace->canvas->meshes[MATERIAL_PREY], &menace->canvas->projection, points, count);
}

static void draw_jellyfish(const Menace *menace)
{
    DrawContext *canvas = menace->canvas;
    const float size = menace->size;
    const float glow = (0.3f + 0.08f * sine(menace->prop->roll)) * (1 + canvas->daylight.night / 2);
    if (canvas->view->medium == MEDIUM_FULL_COLOR)
        primitive_glow(&canvas->meshes[MATERIAL_DEPTH_CUE], &canvas->projection,
                       vec3_add_scaled(menace->centre,
                                       projection_to_eye(&canvas->projection, menace->centre),
                                       -size),
                       3.4f * size, menace->color, glow);
    draw_bell(menace);
    if (!menace->fine) {
        /* Three, side by side on the screen, are the most that can be told apart. */
        for (int i = -1; i <= 1; i++)
            draw_tentacle(
                menace,
                vec3_add_scaled(menace->centre, canvas->projection.eye.right, (float)i * size),
                (i ? 2.3f : 2.9f) * size, 1.15f * menace->spot, 0);
        return;
    }
    for (int i = 0; i < 12; i++)
        draw_tentacle(menace, bell_point(menace, 1, TAU * (float)i / 12),
                      size * (2.4f + 0.5f * (float)(i % 3)), 0.05f * size, 0.4f * (float)(i % 4));
    for (int i = 0; i < 5; i++)
        draw_tentacle(
            menace,
            vec3_add_scaled(menace->centre, vec3_heading(TAU * (float)i / 5, 0), 0.55f * size),
            size * (2.3f + 0.2f * (float)i), 0.55f * size, 1.3f * (float)i);
}

/* A place in the plane of a hook, in its radii. It always shows its side. */
static Vec3 hook_point(const Menace *menace, float right, float up)
{
    const float swing = 0.13f * sine(menace->prop->roll);
    const Vec3 side = vec3_normalize(vec3_horizontal(menace->canvas->projection.eye.right));
    const Vec3 at =
        vec3_add_scaled(menace->centre, side, menace->size * (right + swing * (2.6f - up)));
    return vec3_add_scaled(at, VEC3_UP, menace->size * up);
}

/* A round rod through the points, which lie in the hook's plane. */
static void draw_rod(const Menace *menace, const Sphere *points, int count, Vec3 color,
                     float banding)
{
    Section sections[32];
    const Vec3 normal = vec3_normalize(vec3_horizontal(menace->canvas->projection.eye.forward));
    for (int i = 0; i < count; i++) {
        Basis axes = {.origin = points[i].centre, .right = normal};
        axes.forward = vec3_normalize(
            vec3_sub(points[int_max(i - 1, 0)].centre, points[int_min(i + 1, count - 1)].centre));
        axes.up = vec3_cross(axes.right, axes.forward);
        const Vec3 shade = vec3_scale(color, 1 - banding * (float)(i % 2));
        sections[i] = (Section){axes, points[i].radius, points[i].radius, shade, shade, 0, 0};
    }
    primitive_loft(&menace->canvas->meshes[MATERIAL_PREY], sections, count, menace->fine ? 10 : 4);
}

/* Down the shank, round the bend, and up to the barb and the point. */
static void draw_steel(const Menace *menace)
{
    enum { BEND = 11 };
    const float wire = float_max(0.13f * menace->size, 0.7f * menace->spot);
    Sphere points[BEND + 4];
    int count = 0;
    points[count++] = (Sphere){hook_point(menace, 1, 2.4f), wire};
    for (int i = 0; i < BEND; i++) {
        const float angle = PI * (float)i / (BEND - 1);
        points[count++] = (Sphere){hook_point(menace, cosine(angle), -0.15f - sine(angle)), wire};
    }
    points[count++] = (Sphere){hook_point(menace, -1, 0.35f), wire};
    points[count++] = (Sphere){hook_point(menace, -0.92f, 0.37f), 1.9f * wire};
    points[count++] = (Sphere){hook_point(menace, -1, 1.3f), 0};
    draw_rod(menace, points, count, menace->color, 0);
    for (int i = 0; i < BEND && menace->fine; i++) {
        const float angle = TAU * (float)i / (BEND - 1);
        points[i] =
            (Sphere){hook_point(menace, 1 + 0.27f * sine(angle), 2.67f - 0.27f * cosine(angle)),
                     0.7f * wire};
    }
    if (menace->fine)
        draw_rod(menace, points, BEND, menace->color, 0);
}

/* A grub, which squirms in the hollow of the bend. */
static void draw_bait(const Menace *menace)
{
    enum { POINTS = 27 };
    Sphere points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const float along = (float)i / (POINTS - 1);
        const float squirm =
            0.42f * sine(9 * along + 3 * menace->prop->roll) * (0.35f + 1.3f * fabsf(along - 0.6f));
        const float girth = 0.33f * menace->size * sqrtf(float_max(sine(PI * along), 0));
        points[i] = (Sphere){
            hook_point(menace, squirm, mix(0.9f, menace->fine ? -2.1f : -0.6f, along)), girth};
    }
    draw_rod(menace, points, POINTS, menace->fine ? vec3_rgb(0xf0b8b0) : menace->color,
             menace->fine ? 0.22f : 0);
}

/* Its line runs up through a float, and on out of the picture. */
static void draw_hook(const Menace *menace)
{
    DrawContext *canvas = menace->canvas;
    const Vec3 eye = hook_point(menace, 1, menace->fine ? 2.9f : 2.4f);
    const Vec3 bob = vec3(eye.x, float_max(canvas->stage->surface, eye.y), eye.z);
    const float width = float_max(0.04f, menace->spot);
    const LinePoint line[] = {
        {alpha_vertex(eye, menace->color, 0.75f), width},
        {alpha_vertex(bob, menace->color, 0.6f), width},
        {alpha_vertex(vec3_add_scaled(bob, VEC3_UP, canvas->stage->size.y), menace->color, 0.3f),
         width}};
    line_add(&canvas->meshes[MATERIAL_PARTICLE], &canvas->projection, line, COUNT_OF(line));
    if (menace->fine) {
        primitive_sphere(&canvas->meshes[MATERIAL_PROP], bob, 0.75f, WHITE, canvas->lod_footprint);
        primitive_sphere(&canvas->meshes[MATERIAL_PROP], vec3_add_scaled(bob, VEC3_UP, 0.25f), 0.7f,
                         vec3_rgb(0x30b878), canvas->lod_footprint);
    }
    draw_steel(menace);
    draw_bait(menace);
}

/* Its ghost shows through any eel that is before it. */
static void draw_ghost(DrawContext *canvas, int first_vertex, int first_triangle)
{
    const Mesh *solid = &canvas->meshes[MATERIAL_PREY];
    Mesh *ghost = &canvas->meshes[MATERIAL_GIZMO];
    const int shift = ghost->vertex_count - first_vertex;
    for (int i = first_vertex; i < solid->vertex_count; i++) {
        const Vertex vertex =
            alpha_vertex(solid->attributes[ATTRIBUTE_POSITION][i],
                         solid->attributes[ATTRIBUTE_COLOR][i], mix(0.85f, 0.4f, canvas->quality));
        mesh_add_vertex(ghost, &vertex);
    }
    mesh_copy_triangles(ghost, solid, first_triangle, solid->triangles.count - first_triangle,
                        shift);
}

void draw_hazards(DrawContext *canvas)
{
    const int first_vertex = canvas->meshes[MATERIAL_PREY].vertex_count;
    const int first_triangle = canvas->meshes[MATERIAL_PREY].triangles.count;
    for (int i = 0; i < canvas->snapshot->props.count; i++) {
        const Prop *prop = &canvas->snapshot->props.items[i];
        if (!prop_is_hazard(prop))
            continue;
        const Menace menace = menace_of(canvas, prop);
        if (prop->kind == PROP_HOOK)
            draw_hook(&menace);
        else
            draw_jellyfish(&menace);
    }
    if (canvas->view->depth_cues && canvas->view->medium != MEDIUM_ASCII)
        draw_ghost(canvas, first_vertex, first_triangle);
}
