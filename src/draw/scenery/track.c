/* Builds a race's course: a path on the sand, its fences, the rings and the gate. */
#include "draw/frame.h"
#include "draw/primitives.h"
#include "draw/quality.h"
#include "raster/line.h"

enum { RING_SECTIONS = 48, RING_STRIPES = 12, BANNER_SQUARES = 12 };

static const Vec3 PATH = {1, 0.83f, 0.6f}, KERB = {0.95f, 0.9f, 0.8f};
static const Vec3 BUOY = {1, 0.48f, 0.12f}, RAIL = {0.7f, 0.88f, 0.98f};
static const Vec3 WHITE = {1, 1, 1}, BLACK = {0.04f, 0.04f, 0.1f};
static const float GATE_REACH = TRACK_RADIUS + 1;
/* Above this footprint the track loses its fine markings, ropes and stripes. */
static const float COARSE = 0.5f;

static Vec3 on_the_sand(const DrawContext *frame, float distance, float side)
{
    const Basis basis = track_basis(&frame->stage->track, distance);
    return terrain_ground_point(&frame->stage->terrain, basis_point(&basis, 0, side, 0));
}

/* Returns a vertex of a decal. Each layer is raised above the last to avoid z-fighting, and all are
 * raised more where a coarse terrain mesh strays from the true ground. */
static Vertex paint_at(const DrawContext *frame, float distance, float side, Vec3 color,
                       float layer)
{
    const Vec3 at = on_the_sand(frame, distance, side);

    return (Vertex){
        vec3_add_scaled(at, VEC3_UP, 0.1f + 0.25f * frame->lod_footprint + 0.05f * layer), color,
        terrain_normal(&frame->stage->terrain, at.x, at.z), vec3(0.45f, 0, 0)};
}

static void draw_path(DrawContext *frame)
{
    const Track *track = &frame->stage->track;
    const int rows = (int)(track->length / (1 + 2 * frame->lod_footprint)) + 1;
    const int columns = 4 + (int)(4 * frame->quality);
    const Vec3 color = vec3_scale(PATH, mix(1.45f, 1, frame->quality));
    Mesh *mesh = &frame->meshes[MATERIAL_TERRAIN];
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            const float side = mix(-TRACK_RADIUS, TRACK_RADIUS, (float)column / (float)columns);
            const Vertex vertex =
                paint_at(frame, track->length * (float)(row % rows) / (float)rows, side, color, 0);
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, columns + 1, rows + 1);
}

/* Adds a stripe across the path, whose right end is `skew` farther along than its left. */
static void paint_patch(DrawContext *frame, float distance, float length, float left, float right,
                        float skew, Vec3 color)
{
    const Vertex corners[4] = {paint_at(frame, distance, left, color, 1),
                               paint_at(frame, distance + skew, right, color, 1),
                               paint_at(frame, distance + skew + length, right, color, 1),
                               paint_at(frame, distance + length, left, color, 1)};
    mesh_add_quad(&frame->meshes[MATERIAL_TERRAIN], corners);
}

static void draw_markings(DrawContext *frame)
{
    const Track *track = &frame->stage->track;
    const int squares = frame->lod_footprint > COARSE ? 4 : 8;
    const float square = 2 * TRACK_RADIUS / (float)squares;
    for (int i = 0; i < 2 * squares; i++) {
        const int row = i / squares;
        const float left = square * (float)(i % squares) - TRACK_RADIUS;
        paint_patch(frame, square * (float)(row - 1), square, left, left + square, 0,
                    (i + row) % 2 ? WHITE : BLACK);
    }
    for (int i = 1; frame->lod_footprint < COARSE && i < 3 * TRACK_RINGS; i++) {
        const float distance = track_distance_of_ring(track, i) / 3;
        paint_patch(frame, distance, 0.8f, -1.4f, 0, 1.1f, BUOY);
        paint_patch(frame, distance + 1.1f, 0.8f, 0, 1.4f, -1.1f, BUOY);
    }
}

static void draw_post(DrawContext *frame, Vec3 foot, float height, float radius, Vec3 color,
                      Vec3 knob)
{
    const Vec3 top = vec3_add_scaled(foot, VEC3_UP, height);
    const float footprint = pixel_footprint(frame, top);
    Basis basis = {top, VEC3_UP, vec3(1, 0, 0), vec3(0, 0, 1)};
    LoftSection sections[2] = {{basis, radius, radius, color, color, 0, 0}};
    sections[1] = sections[0];
    sections[1].basis.origin = foot;
    primitive_loft(&frame->meshes[MATERIAL_PROP], sections, 2, primitive_sides(radius, footprint));
    if (radius > 0.5f * footprint)
        primitive_sphere(&frame->meshes[MATERIAL_PROP], top, 1.6f * radius, knob, 2 * footprint);
}

/* In a small picture posts and ropes are only specks, so a fence is one unfogged rail. */
static void draw_rail(DrawContext *frame, float side)
{
    const Track *track = &frame->stage->track;
    const int steps = (int)(track->length / 2);
    LinePoint ends[2] = {0};
    bool joined = false;
    for (int i = 0; i <= steps; i++) {
        const Vec3 foot = on_the_sand(frame, track->length * (float)i / (float)steps, side);
        /* The rail is moved toward the eye, or a coarse terrain mesh would bury it on slopes. */
        const Vec3 top = vec3_add_scaled(foot, VEC3_UP, 0.8f);
        const Vec3 at = vec3_add_scaled(top, projection_to_eye(&frame->projection, top),
                                        4 * pixel_footprint(frame, top));
        const bool clear = !track_covers(track, foot, 0);
        ends[0] = ends[1];
        ends[1] = (LinePoint){{.position = at, .color = RAIL},
                              float_max(0.3f, 0.7f * pixel_footprint(frame, at))};
        if (joined && clear)
            line_add(&frame->meshes[MATERIAL_EMISSIVE], &frame->projection, ends, 2);
        joined = clear;
    }
}

/* The fence has a gap wherever the course crosses it. */
static void draw_fence(DrawContext *frame, float side)
{
    const Track *track = &frame->stage->track;
    const int posts = (int)(track->length / 4);
    const float height = 1.7f;
    const float radius = float_max(0.2f, 0.3f * frame->lod_footprint);
    LinePoint rope[3];
    bool tied = false;
    for (int i = 0; i <= posts; i++) {
        const Vec3 foot = on_the_sand(frame, track->length * (float)i / (float)posts, side);
        if (track_covers(track, foot, 0)) {
            tied = false;
            continue;
        }
        if (i < posts)
            draw_post(frame, foot, height, radius, KERB, BUOY);
        const Vertex knot = {
            vec3_add_scaled(foot, VEC3_UP, 0.8f * height), KERB, VEC3_UP, {0, 0, 0}};
        rope[1] = rope[2] = (LinePoint){knot, 0.14f};
        if (tied && frame->lod_footprint < COARSE) {
            rope[1].vertex.position = vec3_add_scaled(
                vec3_mix(rope[0].vertex.position, knot.position, 0.5f), VEC3_UP, -0.3f);
            line_add(&frame->meshes[MATERIAL_PROP], &frame->projection, rope, COUNT_OF(rope));
        }
        rope[0] = rope[2];
        tied = true;
    }
}

/* Returns a scale that falls from 1 to 0 as the chase camera comes so near that its view would be
 * blocked. */
static float camera_fade(const DrawContext *frame, Vec3 point, float nearest)
{
    const float distance = vec3_distance(point, frame->projection.eye.origin);
    return frame->view->camera.kind == CAMERA_CHASE ? smoothstep(nearest, 1.6f * nearest, distance)
                                                    : 1;
}

/* Each stripe is a separate loft, so that the colours are not interpolated into each other. */
static void draw_ring(DrawContext *frame, const Basis *ring, MaterialId material, float thickness,
                      Vec3 color, Vec3 stripe)
{
    enum { STEPS = RING_SECTIONS / RING_STRIPES };
    const int steps = frame->lod_footprint > 0.3f ? STEPS / 2 : STEPS;
    const int sides = primitive_sides(thickness, pixel_footprint(frame, ring->origin));
    for (int part = 0; part < RING_STRIPES; part++) {
        const Vec3 tint = part % 2 ? stripe : color;
        LoftSection sections[STEPS + 1];
        for (int i = 0; i <= steps; i++) {
            const float angle = TAU * ((float)part + (float)i / (float)steps) / RING_STRIPES;
            const Vec3 out =
                vec3_add_scaled(vec3_scale(ring->right, cosine(angle)), ring->up, sine(angle));
            const Basis basis = {vec3_add_scaled(ring->origin, out, TRACK_RADIUS + thickness),
                                 vec3_cross(ring->forward, out), ring->forward, out};
            sections[i] = (LoftSection){basis, thickness, thickness, tint, tint, 0, 0};
        }
        primitive_loft(&frame->meshes[material], sections, steps + 1, sides);
    }
}

/* Returns the followed eel, or else the leader of those still racing; NULL if there is none. */
static const EelPose *featured_racer(const DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    if (frame->view->followed_eel < snapshot->eels.count)
        return &snapshot->eels.items[frame->view->followed_eel];
    const EelPose *leader = NULL;
    float front = -HUGE_VALF;
    for (int i = 0; i < snapshot->eels.count; i++) {
        const float progress = track_progress_of(&frame->stage->track, snapshot, i);
        if (!snapshot->eels.items[i].finish_ticks && progress > front) {
            leader = &snapshot->eels.items[i];
            front = progress;
        }
    }
    return leader;
}

/* The ring that the featured eel must pass next shines in its colour. In a small picture the others
 * have no fog, and no stripes, which would flicker. */
static void draw_rings(DrawContext *frame)
{
    const Track *track = &frame->stage->track;
    const EelPose *eel = featured_racer(frame);
    const bool small = frame->lod_footprint > COARSE;
    const Vec3 color = vec3_scale(BUOY, small ? 0.9f : 1);
    for (int i = 0; i < TRACK_RINGS; i++) {
        const Basis ring = track_basis(track, track_distance_of_ring(track, i));
        const float thickness = float_max(0.36f * camera_fade(frame, ring.origin, 9),
                                          0.4f * pixel_footprint(frame, ring.origin));
        if (eel && !eel->finish_ticks && (eel->ring + 1) % TRACK_RINGS == i)
            draw_ring(frame, &ring, MATERIAL_EMISSIVE, (small ? 2 : 1.3f) * thickness, eel->color,
                      vec3_mix(eel->color, WHITE, 0.7f * scenery_phase(frame, 0.5f)));
        else if (i > 0)
            draw_ring(frame, &ring, small ? MATERIAL_EMISSIVE : MATERIAL_PROP, thickness, color,
                      small ? color : WHITE);
    }
}

static void draw_banner(DrawContext *frame, const Basis *gate, float top)
{
    const int columns = frame->lod_footprint > COARSE ? BANNER_SQUARES / 2 : BANNER_SQUARES;
    const float square = 2 * GATE_REACH / (float)columns;
    const float unfurled = mix(0.08f, 1, camera_fade(frame, basis_point(gate, 0, 0, top), 14));
    const float phase = TAU * scenery_phase(frame, 3);
    for (int i = 0; i < 2 * columns; i++) {
        const int row = i / columns;
        Vertex corners[4];
        for (int corner = 0; corner < 4; corner++) {
            const float side =
                square * (float)(i % columns + (corner == 1 || corner == 2)) - GATE_REACH;
            const float drop = unfurled * square * (float)(row + (corner >= 2));
            const Vec3 at =
                basis_point(gate, drop * (0.2f * sine(phase + side) - 0.35f), side, top - drop);
            corners[corner] = (Vertex){.position = at, .color = (i + row) % 2 ? WHITE : BLACK};
        }
        mesh_add_quad(&frame->meshes[MATERIAL_EMISSIVE], corners);
    }
}

/* The gate's lamps are orange until the race starts, and then green. */
static void draw_gate(DrawContext *frame)
{
    const Track *track = &frame->stage->track;
    const Basis middle = track_basis(track, 0);
    const Basis gate = basis_facing(middle.origin, vec3_horizontal(middle.forward));
    const float top = float_min(TRACK_RADIUS + 2.6f, frame->stage->surface - gate.origin.y - 1.5f);
    const Vec3 lamp = frame->snapshot->match.countdown > 0 ? BUOY : vec3(0.3f, 1, 0.4f);
    for (int way = -1; way <= 1; way += 2) {
        const Vec3 foot = on_the_sand(frame, 0, (float)way * GATE_REACH);
        draw_post(frame, foot, gate.origin.y + top + 0.6f - foot.y, 0.45f, KERB, lamp);
    }
    draw_banner(frame, &gate, top);
}

void draw_track(DrawContext *frame)
{
    if (!stage_has_track(frame->stage))
        return;
    draw_path(frame);
    draw_markings(frame);
    for (int way = -1; way <= 1; way += 2) {
        const float side = (float)way * (TRACK_RADIUS + 0.3f);
        if (view_declutter(frame->stage, frame->view) > 0.3f)
            draw_rail(frame, side);
        else
            draw_fence(frame, side);
    }
    draw_rings(frame);
    draw_gate(frame);
}
