/* Builds the table, the walls and what is on them. They stay darker than the water, and are left
 * out at the lowest quality. Lengths are in room units, which grow with the tank. */
#include "draw/camera.h"
#include "draw/frame.h"
#include "draw/primitives.h"

static const Vec3 WOOD = {0.46f, 0.3f, 0.18f};
static const Vec3 PAPER = {0.3f, 0.33f, 0.34f};
static const Vec3 BRASS = {0.8f, 0.6f, 0.25f};
static const Vec3 CREAM = {0.95f, 0.9f, 0.76f};
static const Vec3 SOOT = {0.08f, 0.08f, 0.09f};

static const float BACK_WALL = -10, FLOOR = -40;
static const float MIN_DECOR_QUALITY = 0.3f; /* Below this the room is bare. */

/* A mesh to add to, and a local origin and scale to add at. */
typedef struct {
    Mesh *mesh;
    Vec3 origin;
    float unit;
} RoomSite;

float room_unit(const Stage *stage)
{
    return (stage->size.x + stage->size.z) / 85;
}

/* A tank with no frame stands on the table itself. */
static float table_height(const Stage *stage)
{
    return stage->scene.tank.frame ? -TANK_FOOT : -0.05f;
}

/* `offset` is from a back corner of the tank on the table: the left one, or with `right` the
 * right. */
static RoomSite site_at(DrawContext *frame, MaterialId material, bool right, Vec3 offset)
{
    const float unit = room_unit(frame->stage);
    const Vec3 corner = vec3(right ? frame->stage->size.x : 0, table_height(frame->stage), 0);
    return (RoomSite){&frame->meshes[material], vec3_add_scaled(corner, offset, unit), unit};
}

static Vec3 point_at(const RoomSite *site, Vec3 offset)
{
    return vec3_add_scaled(site->origin, offset, site->unit);
}

static void add_box(const RoomSite *site, Vec3 low, Vec3 high, Vec3 color)
{
    primitive_box(site->mesh, point_at(site, low), point_at(site, high), color);
}

/* Adds a surface of revolution about a vertical axis. Each point of the profile, from the top, is a
 * radius and a height. */
static void add_lathe(const RoomSite *site, const float profile[][2], int count, Vec3 color)
{
    LoftSection sections[12];
    for (int i = 0; i < count; i++) {
        const Basis basis = {point_at(site, vec3(0, profile[i][1], 0)), VEC3_UP, vec3(1, 0, 0),
                             vec3(0, 0, 1)};
        const float radius = profile[i][0] * site->unit;
        sections[i] = (LoftSection){basis, radius, radius, color, color, 0, 0};
    }
    primitive_loft(site->mesh, sections, count, MAX_SIDES);
}

/* Adds a convex polygon parallel to the back wall. A corner's z is its distance from the wall. */
static void add_polygon(const RoomSite *site, const Vec3 *corners, int count, Vec3 color)
{
    for (int i = 0; i < count; i++) {
        mesh_add_vertex(site->mesh,
                        &(Vertex){point_at(site, corners[i]), color, {0, 0, 1}, {0, 0, 0}});
    }
    mesh_triangulate_fan(site->mesh, count);
}

static void add_disc(const RoomSite *site, Vec3 centre, float radius, Vec3 color)
{
    Vec3 corners[36];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const float angle = 10 * DEGREE * (float)i;
        corners[i] = vec3_add_scaled(centre, vec3(cosine(angle), sine(angle), 0), radius);
    }
    add_polygon(site, corners, COUNT_OF(corners), color);
}

static void draw_table(DrawContext *frame)
{
    const RoomSite site = site_at(frame, MATERIAL_TABLE, false, vec3(0, 0, 0));
    const Vec3 low = vec3(-22, FLOOR, BACK_WALL + 0.5f);
    const Vec3 high =
        vec3(frame->stage->size.x / site.unit + 22, 0, frame->stage->size.z / site.unit + 8);
    add_box(&site, vec3(low.x, -2, low.z), high, WOOD);
    add_box(&site, vec3(low.x + 2, -6, low.z + 2), vec3(high.x - 2, -2, high.z - 2),
            vec3_scale(WOOD, 0.5f));
    for (int leg = 0; leg < 4; leg++) {
        const float x = leg & 1 ? high.x - 5 : low.x + 1.5f;
        const float z = leg & 2 ? high.z - 5 : low.z + 1.5f;
        add_box(&site, vec3(x, low.y, z), vec3(x + 3.5f, -2, z + 3.5f), vec3_scale(WOOD, 0.65f));
    }
}

Vec3 room_lamp(const Stage *stage)
{
    return vec3_add_scaled(vec3(stage->size.x, table_height(stage), 0), vec3(8.2f, 17, 3.2f),
                           room_unit(stage));
}

static void draw_lamp(DrawContext *frame)
{
    static const float stem[][2] = {{0.3f, 15}, {0.3f, 10}, {0.8f, 9.6f}, {0.8f, 9}};
    static const float vase[][2] = {{0.7f, 9.2f}, {1.1f, 8.4f}, {2.3f, 6.8f}, {2.9f, 4.8f},
                                    {2.7f, 2.8f}, {1.8f, 0.9f}, {2.2f, 0.4f}, {2.2f, 0}};
    static const float shade[][2] = {{3, 21}, {4.1f, 17.5f}, {5.2f, 14}};
    RoomSite site = site_at(frame, MATERIAL_FURNITURE, true, vec3(0, 0, 0));
    site.origin = vec3(room_lamp(frame->stage).x, site.origin.y, room_lamp(frame->stage).z);
    add_lathe(&site, stem, COUNT_OF(stem), BRASS);
    add_lathe(&site, vase, COUNT_OF(vase), vec3(0.2f, 0.42f, 0.45f));
    site.mesh = &frame->meshes[MATERIAL_LAMPSHADE];
    add_lathe(&site, shade, COUNT_OF(shade), vec3(0.98f, 0.8f, 0.5f));
    primitive_sphere(site.mesh, room_lamp(frame->stage), 1.5f * site.unit, vec3(1.3f, 1.25f, 1),
                     frame->lod_footprint);
}

static void draw_books(DrawContext *frame)
{
    static const Vec3 covers[] = {{0.2f, 0.32f, 0.55f}, {0.62f, 0.5f, 0.2f}, {0.25f, 0.45f, 0.3f}};
    for (int i = 0; i < COUNT_OF(covers); i++) {
        const float n = (float)i;
        const RoomSite site = site_at(frame, MATERIAL_FURNITURE, true,
                                      vec3(7 + 0.6f * n * (1.6f - n), 1.5f * n, 15 + 0.5f * n));
        const Vec3 size = vec3(9 - 0.7f * n, 1.5f, 6.5f - 0.5f * n);
        add_box(&site, vec3(0, 0, 0), vec3(size.x, 0.22f, size.z), covers[i]);
        add_box(&site, vec3(0, 1.28f, 0), size, covers[i]);
        add_box(&site, vec3(0, 0.22f, size.z - 0.25f), vec3(size.x, 1.28f, size.z), covers[i]);
        add_box(&site, vec3(0.25f, 0.22f, 0.25f), vec3(size.x - 0.25f, 1.28f, size.z - 0.25f),
                CREAM);
    }
}

/* The painting shows a sailing boat under the moon. */
static void draw_painting(DrawContext *frame)
{
    static const Vec3 hull[] = {
        {4.4f, 3.6f, 0.8f}, {5.2f, 2.6f, 0.8f}, {8.8f, 2.6f, 0.8f}, {9.9f, 3.6f, 0.8f}};
    static const Vec3 mainsail[] = {{4.6f, 4, 0.8f}, {7.2f, 4, 0.8f}, {7.2f, 9, 0.8f}};
    static const Vec3 jib[] = {{7.5f, 4, 0.8f}, {9.6f, 4, 0.8f}, {7.5f, 8.2f, 0.8f}};
    const RoomSite site = site_at(frame, MATERIAL_WALL_DECOR, false, vec3(-27, 8.5f, BACK_WALL));
    add_box(&site, vec3(0, 0, 0), vec3(15, 11, 0.5f), BRASS);
    add_box(&site, vec3(0.8f, 3.2f, 0), vec3(14.2f, 10.2f, 0.6f), vec3(0.3f, 0.42f, 0.62f));
    add_box(&site, vec3(0.8f, 0.8f, 0), vec3(14.2f, 3.2f, 0.6f), vec3(0.1f, 0.26f, 0.4f));
    add_disc(&site, vec3(11.7f, 8, 0.7f), 1.1f, vec3(1.5f, 1.4f, 1));
    add_polygon(&site, hull, COUNT_OF(hull), vec3_scale(WOOD, 0.6f));
    add_polygon(&site, mainsail, COUNT_OF(mainsail), vec3_scale(CREAM, 1.4f));
    add_polygon(&site, jib, COUNT_OF(jib), vec3_scale(CREAM, 1.2f));
}

static void add_hand(const RoomSite *site, float turns, float from, float to, float half_width)
{
    const Vec3 out = vec3(sine(TAU * turns), cosine(TAU * turns), 0);
    const Vec3 across = vec3(out.y * half_width, -out.x * half_width, 0);
    const Vec3 root = vec3_add_scaled(vec3(0, 0, 0.7f), out, from);
    const Vec3 tip = vec3_add_scaled(vec3(0, 0, 0.7f), out, to);
    const Vec3 corners[4] = {vec3_add(root, across), vec3_add(tip, across), vec3_sub(tip, across),
                             vec3_sub(root, across)};
    add_polygon(site, corners, COUNT_OF(corners), SOOT);
}

static void draw_clock(DrawContext *frame)
{
    const RoomSite site = site_at(frame, MATERIAL_WALL_DECOR, true, vec3(-1.5f, 27.6f, BACK_WALL));
    add_disc(&site, vec3(0, 0, 0.3f), 3.5f, vec3_scale(WOOD, 0.6f));
    add_disc(&site, vec3(0, 0, 0.5f), 3, vec3_scale(CREAM, 0.8f));
    for (int hour = 0; hour < 12; hour++)
        add_hand(&site, (float)hour / 12, 2.35f, 2.75f, 0.07f);
    add_hand(&site, frame->daylight.hour / 12, -0.3f, 1.5f, 0.13f);
    add_hand(&site, frame->daylight.hour, -0.3f, 2.2f, 0.09f);
}

/* A box with its corners swapped is inside out, so back-face culling leaves only the walls beyond
 * the tank. An isometric view can see past their ends, so it gets one more wall, far off, that
 * fills the picture. */
static void draw_walls(DrawContext *frame)
{
    const RoomSite walls = site_at(frame, MATERIAL_WALL, false, vec3(0, 0, 0));
    const Vec3 size = vec3_scale(frame->stage->size, 1 / walls.unit);
    add_box(&walls, vec3_add(size, vec3(70, 90, 70)), vec3(-70, FLOOR, BACK_WALL), PAPER);
    if (frame->projection.perspective)
        return;
    const float reach = vec3_length(camera_extent(&frame->projection, walls.origin));
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec3 at = basis_point(&frame->projection.eye, 3.5f * vec3_length(frame->stage->size),
                                    i == 1 || i == 2 ? reach : -reach, i >= 2 ? reach : -reach);
        corners[i] = (Vertex){at, PAPER, vec3(0, 0, 1), vec3(0, 0, 0)};
    }
    mesh_add_quad(walls.mesh, corners);
}

/* Returns the gap between the tank and what a sphere hides, `behind` its centre. */
static float gap_behind(const DrawContext *frame, Sphere sphere, float behind)
{
    const Projection *projection = &frame->projection;
    const Vec3 size = frame->stage->size;
    const Vec3 at =
        vec3_add_scaled(sphere.centre, projection_to_eye(projection, sphere.centre), -behind);
    const Vec3 nearest =
        vec3(clamp(at.x, 0, size.x), clamp(at.y, 0, size.y), clamp(at.z, 0, size.z));
    const float spread =
        projection->perspective
            ? behind / float_max(vec3_distance(sphere.centre, projection->eye.origin), 0.1f)
            : 0;
    return vec3_distance(at, nearest) - sphere.radius * (1 + spread);
}

/* Returns the least such gap. It is a convex function, so a ternary search finds its minimum. */
static float least_gap(const DrawContext *frame, Sphere sphere)
{
    float low = 0;
    float high = 2 * vec3_length(frame->stage->size);
    for (int i = 0; i < 24; i++) {
        const float third = (high - low) / 3;
        if (gap_behind(frame, sphere, low + third) < gap_behind(frame, sphere, high - third))
            high -= third;
        else
            low += third;
    }
    return gap_behind(frame, sphere, low);
}

float room_opacity(const DrawContext *frame, MaterialId material)
{
    /* These enclose the lampshade, the vase and the books, from the tank's back right corner. */
    static const Sphere bounds[] = {
        {{8.2f, 14.5f, 3.2f}, 5.2f}, {{8.2f, 5, 3.2f}, 4}, {{11.5f, 1, 18.5f}, 5.5f}};
    const bool furniture = material == MATERIAL_FURNITURE || material == MATERIAL_LAMPSHADE;
    if ((!furniture && material != MATERIAL_TABLE) || frame->meshes[material].triangles.count == 0)
        return 1;
    const Stage *stage = frame->stage;
    const float unit = room_unit(stage);
    const Vec3 corner = vec3(stage->size.x, table_height(stage), 0);
    float opacity = smoothstep(-0.06f, 0, projection_to_eye(&frame->projection, corner).y + 0.001f);
    for (int i = 0; furniture && i < COUNT_OF(bounds); i++) {
        const Sphere sphere = {vec3_add_scaled(corner, bounds[i].centre, unit),
                               bounds[i].radius * unit};
        opacity = float_min(opacity, smoothstep(-0.2f, 1, least_gap(frame, sphere) / unit));
    }
    return opacity;
}

void draw_room(DrawContext *frame)
{
    if (frame->quality == 0 || frame->view->alpha || !frame->stage->scene.room.show)
        return;
    draw_table(frame);
    draw_walls(frame);
    if (frame->quality < MIN_DECOR_QUALITY)
        return;
    draw_lamp(frame);
    draw_books(frame);
    const RoomSite wall = site_at(frame, MATERIAL_WALL, false, vec3(0, 0, BACK_WALL));
    if (projection_to_eye(&frame->projection, wall.origin).z > 0) {
        draw_painting(frame);
        draw_clock(frame);
    }
}
