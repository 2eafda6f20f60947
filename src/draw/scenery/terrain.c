#include "draw/frame.h"

static Vertex sand_at(const DrawContext *canvas, float x, float z)
{
    const Stage *stage = canvas->stage;
    const Vec3 at = vec3(x, terrain_height(&stage->terrain, x, z), z);
    const BiomeSample *habitat = stage_habitat(stage, at);
    /* In a few colours all sand is alike, so a track's path shows only against rock. */
    const bool paved = stage_has_track(stage) && canvas->view->medium != MEDIUM_FULL_COLOR;
    const float rock = paved ? 1 : stage->terrain.rock[terrain_nearest_index(&stage->terrain, at)];
    return (Vertex){at, habitat->color, terrain_normal(&stage->terrain, x, z),
                    vec3(habitat->cover, rock, 0)};
}

/* The face of the sand behind one pane, from the left as seen from outside. It takes its top
 * from `count` vertices of the sand's own sheet, so that no crack opens between them. */
static void draw_cut(DrawContext *canvas, int first, int stride, int count, Vec3 outward)
{
    Vec3 *const *sand = canvas->meshes[MATERIAL_TERRAIN].attributes;
    Mesh *mesh = &canvas->meshes[MATERIAL_TERRAIN_SIDE];
    for (int row = 0; row < 2; row++) {
        for (int i = 0; i < count; i++) {
            const Vec3 top = sand[ATTRIBUTE_POSITION][first + i * stride];
            const float rock = row ? sand[ATTRIBUTE_TEXCOORD][first + i * stride].y : 0;
            const Vec3 color = vec3_mix(SAND_COLOR, canvas->stage->scene.rock.color, rock);
            const Vertex vertex = {row ? top : vec3_horizontal(top), color, outward,
                                   vec3(top.x + top.z, row ? 0 : top.y, 0)};
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, count, 2);
}

void draw_terrain(DrawContext *canvas)
{
    const Stage *stage = canvas->stage;
    const float step = floorf(float_max(3 * canvas->lod_footprint + 0.2f, 1));
    const int columns = (int)ceilf(stage->size.x / step) + 1;
    const int rows = (int)ceilf(stage->size.z / step) + 1;
    Mesh *mesh = &canvas->meshes[MATERIAL_TERRAIN];
    for (int row = rows - 1; row >= 0; row--) {
        for (int column = 0; column < columns; column++) {
            const Vertex vertex = sand_at(canvas, float_min((float)column * step, stage->size.x),
                                          float_min((float)row * step, stage->size.z));
            mesh_add_vertex(mesh, &vertex);
        }
    }
    mesh_triangulate_grid(mesh, columns, rows);

    const int last = rows * columns - 1;
    draw_cut(canvas, 0, 1, columns, vec3(0, 0, 1));
    draw_cut(canvas, columns - 1, columns, rows, vec3(1, 0, 0));
    draw_cut(canvas, last, -1, columns, vec3(0, 0, -1));
    draw_cut(canvas, last - columns + 1, -columns, rows, vec3(-1, 0, 0));
}
