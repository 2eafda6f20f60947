#include "draw/shadows.h"

/* Blurs along rows and writes them as columns, so that twice over blurs both ways. */
static void blur_and_flip(const uint8_t *from, uint8_t *to, int side)
{
    for (int y = 0; y < side; y++) {
        const uint8_t *row = &from[y * side];
        for (int x = 0; x < side; x++)
            to[x * side + y] =
                (uint8_t)((row[int_max(x - 1, 0)] + row[x] + row[int_min(x + 1, side - 1)]) / 3);
    }
}

void shadows_cast(Shadows *shadows, Raster *raster, const Canvas *canvas, Look *look)
{
    static const Surface casters[] = {SURFACE_EEL, SURFACE_PREY, SURFACE_FISH};
    const Vec3 size = canvas->stage->size;
    const int side = canvas->luxury > 0.3f ? 256 : 128;
    const float margin = 2; /* keeps shadows at one edge from wrapping round to the other */
    const float reach = greater(size.x, size.z) / 2 + margin;
    const Axes sun = {vec3(reach - margin, size.y / 2, reach - margin), vec3(0, -1, 0),
                      vec3(1, 0, 0), vec3(0, 0, -1)};

    framebuffer_resize(&shadows->depths, side, side, FRAMEBUFFER_DEPTH);
    raster_begin(raster, &(Pass){.target = &shadows->depths,
                                 .samples = 1,
                                 .to_clip = mat4_orthographic(&sun, vec3(reach, reach, size.y))});
    for (int i = 0; i < COUNT_OF(casters); i++)
        raster_draw(raster, &canvas->meshes[casters[i]], &(Material){0});
    raster_finish(raster);

    LIST_RESIZE(shadows->cover, side * side);
    LIST_RESIZE(shadows->scratch, side * side);
    for (int i = 0; i < side * side; i++)
        shadows->cover.items[i] = shadows->depths.depth[i] < 1 ? 255 : 0;
    blur_and_flip(shadows->cover.items, shadows->scratch.items, side);
    blur_and_flip(shadows->scratch.items, shadows->cover.items, side);
    texture_set(&look->shadows, shadows->cover.items, side);
    look->shadow_scale = 1 / (2 * reach);
    look->shadow_margin = margin * look->shadow_scale - 0.5f / (float)side;
}

void shadows_release(Shadows *shadows)
{
    framebuffer_release(&shadows->depths);
    free(shadows->cover.items);
    free(shadows->scratch.items);
}
