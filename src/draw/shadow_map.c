#include "draw/shadow_map.h"

void shadow_map_render(ShadowMap *shadows, Raster *raster, const DrawContext *canvas,
                       Uniforms *look)
{
    /* In a small picture the scenery casts none, so that each shadow is a creature's. */
    static const MaterialId casters[] = {MATERIAL_EEL,  MATERIAL_PREY, MATERIAL_FISH,
                                         MATERIAL_CRAB, MATERIAL_PROP, MATERIAL_BOULDER,
                                         MATERIAL_PLANT};
    const int caster_count = COUNT_OF(casters) - (look->high_quality ? 0 : 3);
    const Vec3 size = canvas->stage->size;
    const int side = canvas->quality > 0.9f ? 512 : look->high_quality ? 256 : 128;
    const float margin = 3; /* keeps shadows at one edge from wrapping round to the other */
    const float reach = float_max(size.x, size.z) / 2 + margin;
    const Basis sun = {vec3(reach - margin, size.y / 2, reach - margin), vec3(0, -1, 0),
                       vec3(1, 0, 0), vec3(0, 0, -1)};

    framebuffer_resize(&shadows->depths, side, side, FRAMEBUFFER_DEPTH);
    raster_begin(raster, &(RenderPass){.target = &shadows->depths,
                                       .samples = 1,
                                       .view_projection = mat4_orthographic(
                                           &sun, vec3(reach, reach, size.y / 2))});
    for (int i = 0; i < caster_count; i++)
        raster_draw(raster, &canvas->meshes[casters[i]], &(Material){0});
    raster_finish(raster);

    LIST_RESIZE(shadows->heights, side * side);
    const float *depths = shadows->depths.depth;
    uint8_t *heights = shadows->heights.items;
    for (int i = 0; i < side * side; i++)
        heights[i] = (uint8_t)(255 * clamp(1 - depths[i], 0, 1));
    texture_set(&look->shadow_map, heights, side);
    look->shadow_scale = 1 / (2 * reach);
    look->shadow_margin = margin * look->shadow_scale - 0.5f / (float)side;
}

void shadow_map_release(ShadowMap *shadows)
{
    framebuffer_release(&shadows->depths);
    free(shadows->heights.items);
}
