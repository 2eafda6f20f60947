/* Builds the water: a surface that is a sum of sine waves, a backdrop at each far pane, bubbles and
 * plankton. */
#include "base/rng.h"
#include "draw/frame.h"
#include "draw/primitives.h"
#include "draw/scenery/glass.h"

enum { WAVE_CELLS = 56, BUBBLES_PER_VENT = 22, PLANKTON = 260 };

static const float FULL_REFRACTION_DISTANCE = 50;

typedef struct {
    float x, z; /* The wave vector, in radians for each world unit. */
    float height, period;
} Wave;

static const Wave WAVES[] = {{0.33f, 0.52f, 0.1f, 3},
                             {-0.61f, 0.4f, 0.06f, 2.4f},
                             {0.2f, -1.15f, 0.045f, 2},
                             {1.25f, 0.75f, 0.022f, 1.5f}};

static const float WAVE_BAND = 0.25f; /* This is more than the sum of the waves' heights. */

static float wave_scale(const Stage *stage)
{
    return float_min(stage->size.y / 25, 1);
}

/* The surface is a grid, so that it and the panes agree along their edges. At low quality it is one
 * flat cell. */
static int cells_across(const DrawContext *frame)
{
    /* Tiny triangles are slow to draw. The count ignores the zoom, since each change of it makes
     * the whole surface twitch. */
    const float fraction = float_max(frame->quality * frame->quality * frame->quality, 0.5f);
    return frame->features.high_quality ? (int)(WAVE_CELLS * fraction) : 1;
}

/* A wave's phase is a term for the column plus one for the row. By the angle sum identities, the
 * grid thus needs a sine and a cosine for each of those, instead of for each vertex. */
typedef struct {
    const DrawContext *frame;
    int cells;
    Phasor columns[WAVE_CELLS + 1][COUNT_OF(WAVES)], rows[WAVE_CELLS + 1][COUNT_OF(WAVES)];
} WaveGrid;

static float grid_line(const WaveGrid *grid, int index, float length)
{
    return length * ((float)index / (float)grid->cells);
}

static void wave_grid_init(WaveGrid *grid, const DrawContext *frame)
{
    grid->frame = frame;
    grid->cells = cells_across(frame);
    const Vec3 size = frame->stage->size;
    for (int i = 0; i < COUNT_OF(WAVES); i++) {
        const float elapsed = TAU * scenery_phase(frame, WAVES[i].period);
        for (int line = 0; line <= grid->cells; line++) {
            grid->columns[line][i] = phasor_of(WAVES[i].x * grid_line(grid, line, size.x));
            grid->rows[line][i] = phasor_of(elapsed - WAVES[i].z * grid_line(grid, line, size.z));
        }
    }
}

static Vertex surface_vertex(const WaveGrid *grid, int column, int row)
{
    const Stage *stage = grid->frame->stage;
    const float x = grid_line(grid, column, stage->size.x);
    const float z = grid_line(grid, row, stage->size.z);
    Vertex vertex = {.position = vec3(x, stage->surface, z), .normal = VEC3_UP};
    for (int i = 0; grid->cells > 1 && i < COUNT_OF(WAVES); i++) {
        const Wave *wave = &WAVES[i];
        const Phasor phase = phasor_sub(grid->columns[column][i], grid->rows[row][i]);
        vertex.position.y += wave_scale(stage) * wave->height * phase.sine;
        vertex.normal =
            vec3_add_scaled(vertex.normal, vec3(wave->x, 0, wave->z), -wave->height * phase.cosine);
    }
    const float to_glass =
        float_min(float_min(x, stage->size.x - x), float_min(z, stage->size.z - z));
    vertex.texcoord.x = float_min(to_glass, stage->surface - terrain_height(&stage->terrain, x, z));
    return vertex;
}

static void draw_surface(DrawContext *frame, const WaveGrid *grid, Mesh *mesh)
{
    const int cells = grid->cells;
    const float foam = pane_wide_shot(frame);
    for (int row = 0; row <= cells; row++) {
        for (int column = 0; column <= cells; column++) {
            Vertex vertex = surface_vertex(grid, column, row);
            vertex.texcoord.y = 1 - foam;
            /* Close to the camera, a full shift would reach past the picture's edge. */
            if (frame->projection.perspective)
                vertex.texcoord.z =
                    1 - float_min(vec3_distance(vertex.position, frame->projection.eye.origin) /
                                      FULL_REFRACTION_DISTANCE,
                                  1);
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, cells + 1, cells + 1);
}

/* Adds a wall of water that rises from the height `low` to each of `count` points. */
static void draw_backdrop(DrawContext *frame, const Pane *pane, float shade, float low,
                          const Vec3 *tops, int count)
{
    Mesh *mesh = &frame->meshes[MATERIAL_BACKDROP];
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < count; i++) {
            const float along = pane->start + vec3_distance(vec3_horizontal(tops[i]), pane->left);
            const Vec3 at = vec3(tops[i].x, row ? tops[i].y : low, tops[i].z);
            const Vertex vertex = {.position = at, .texcoord = {along, at.y, shade}};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, count, 2);
}

/* Draws a pane's waterline and, for a far pane, the backdrop of water in front of it. */
static void draw_side(DrawContext *frame, const WaveGrid *grid, int side)
{
    const Pane pane = pane_of(frame, side);
    const int cells = grid->cells;
    Vec3 waterline[WAVE_CELLS + 1];
    for (int i = 0; i <= cells; i++) {
        const int columns[] = {i, cells, cells - i, 0};
        waterline[i] = surface_vertex(grid, columns[side], columns[(side + 1) % 4]).position;
    }
    pane_draw_edge(frame, waterline, cells + 1, pane.near ? pane_faint_edge(frame) : 0.55f);
    if (pane.near)
        return;

    /* Tall, thin triangles are slow to draw, so only a band at the top follows the waves. It
     * overlaps the rest, because T-junctions would let cracks open between them. */
    const float shade = side % 2 ? 0.8f : 1;
    const float band = cells > 1 ? frame->stage->surface - WAVE_BAND * wave_scale(frame->stage) : 0;
    draw_backdrop(frame, &pane, shade, 0.98f * band, waterline, cells + 1);
    const Vec3 corners[] = {vec3(pane.left.x, band, pane.left.z),
                            vec3(pane.right.x, band, pane.right.z)};
    if (cells > 1)
        draw_backdrop(frame, &pane, shade, 0, corners, 2);
}

static void draw_bubble(DrawContext *frame, Vec3 centre, float radius, float opacity)
{
    enum { SIDES = 8 };
    const Basis facing = projection_billboard(&frame->projection, centre);
    Mesh *mesh = &frame->meshes[MATERIAL_BUBBLE];
    for (int i = 0; i < SIDES; i++) {
        const Vec3 corner = vec3(1.08f * cosine(TAU * (float)i / SIDES),
                                 1.08f * sine(TAU * (float)i / SIDES), opacity);
        const Vertex vertex = {.position =
                                   basis_point(&facing, 0, corner.x * radius, corner.y * radius),
                               .texcoord = corner};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_triangulate_fan(mesh, SIDES);
}

/* Each bubble rises from its vent, swelling and wobbling, and then starts again. */
static void draw_bubbles(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    Rng rng = rng_seeded(stage->seed, STREAM_BUBBLES);
    for (int vent = 0; vent < stage->vents.count; vent++) {
        const Vec3 foot = stage->vents.items[vent];
        for (int i = 0; i < BUBBLES_PER_VENT; i += frame->features.high_quality ? 1 : 4) {
            const Vec3 variation = rng_in_box(&rng, vec3(0, 0, 0), vec3(1, 1, 1));
            const float risen =
                fract(scenery_phase(frame, 6) + ((float)i + 0.6f * variation.x) / BUBBLES_PER_VENT);
            const float wobble = TAU * (variation.y + 2.5f * risen);
            const float spread = (0.25f + variation.x) * risen;
            const Vec3 at =
                vec3(foot.x + spread * sine(wobble), mix(foot.y, stage->surface - 0.4f, risen),
                     foot.z + spread * cosine(wobble));
            const float radius =
                float_max((0.12f + 0.22f * variation.z * variation.z) * (0.8f + 0.6f * risen),
                          mix(0.8f, 1.3f, frame->quality) * pixel_footprint(frame, at));
            draw_bubble(frame, at, radius,
                        smoothstep(0, 0.05f, risen) * smoothstep(1, 0.95f, risen));
        }
    }
}

/* Plankton drifts and twinkles, and shows only at night. */
static void draw_plankton(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    const int count =
        frame->daylight.night > 0 ? (int)(PLANKTON * mix(0.1f, 1, frame->quality)) : 0;
    Rng rng = rng_seeded(stage->seed, STREAM_BUBBLES);
    for (int i = 0; i < count; i++) {
        const Vec3 home = rng_in_box(&rng, vec3(0, 0, 0), stage->size);
        const Vec3 variation = rng_in_box(&rng, vec3(0, 0, 0), vec3(TAU, TAU, TAU));
        const float slow = TAU * scenery_phase(frame, 50);
        const Vec3 drift = vec3(sine(slow + variation.x), sine(2 * slow + variation.y) / 2,
                                cosine(slow + variation.z));
        const Vec3 at = stage_clamp_sphere(stage, vec3_add_scaled(home, drift, 2), 0.5f);
        const float glow =
            frame->daylight.night * (0.5f + 0.5f * sine(10 * slow + 7 * variation.x));
        const float radius = float_max(0.22f, 1.2f * pixel_footprint(frame, at));
        primitive_glow(&frame->meshes[MATERIAL_PARTICLE], &frame->projection, at, radius,
                       vec3(0.5f, 1, 0.9f), glow * glow);
    }
}

void draw_water(DrawContext *frame)
{
    WaveGrid grid;
    wave_grid_init(&grid, frame);
    for (int side = 0; side < 4; side++)
        draw_side(frame, &grid, side);
    const bool from_below = frame->projection.perspective
                                ? frame->projection.eye.origin.y < frame->stage->surface
                                : frame->projection.eye.forward.y > 0;
    if (from_below || frame->features.high_quality)
        draw_surface(frame, &grid,
                     &frame->meshes[from_below ? MATERIAL_WATER_UNDERSIDE : MATERIAL_WATER]);
    if (frame->features.bubbles) {
        draw_bubbles(frame);
        draw_plankton(frame);
    }
}
