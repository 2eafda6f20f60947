/* The shadow map's depth pass, through an orthographic projection from above. */
#include "draw/shadow_map.h"

#include "draw/lane_cue.h"

enum { CREATURE_CASTERS = 4 }; /* So many of the casters, from the first, are creatures. */
static const float FINEST_MAP_QUALITY = 0.9f;

void shadow_map_render(ShadowMap *map, Raster *raster, const DrawContext *frame, Uniforms *uniforms)
{
    /* At low quality the scenery casts no shadows, so that each shadow is a creature's. */
    static const MaterialId casters[] = {MATERIAL_EEL,  MATERIAL_PREY, MATERIAL_FISH,
                                         MATERIAL_CRAB, MATERIAL_PROP, MATERIAL_BOULDER,
                                         MATERIAL_PLANT};
    /* In lanes nothing then does, since a shadow would pass for something in another lane. */
    const int fewest = shows_lanes(frame->snapshot, frame->view) ? 0 : CREATURE_CASTERS;
    const int caster_count = uniforms->high_quality ? COUNT_OF(casters) : fewest;
    const Vec3 size = frame->stage->size;
    const int side = frame->quality > FINEST_MAP_QUALITY ? 512 : uniforms->high_quality ? 256 : 128;
    const float margin = 3; /* This stops shadows from wrapping round the texture's edges. */
    const float reach = float_max(size.x, size.z) / 2 + margin;
    const Basis sun = {vec3(reach - margin, size.y / 2, reach - margin), vec3(0, -1, 0),
                       vec3(1, 0, 0), vec3(0, 0, -1)};

    framebuffer_resize(&map->depths, side, side, FRAMEBUFFER_DEPTH);
    raster_begin(raster, &(RenderPass){.target = &map->depths,
                                       .samples = 1,
                                       .view_projection = mat4_orthographic(
                                           &sun, vec3(reach, reach, size.y / 2))});
    for (int i = 0; i < caster_count; i++)
        raster_draw(raster, &frame->meshes[casters[i]],
                    &(Material){.cull_back_faces = casters[i] == MATERIAL_EEL});
    raster_finish(raster);

    LIST_RESIZE(map->heights, side * side);
    const float *depths = map->depths.depth;
    uint8_t *heights = map->heights.items;
    for (int i = 0; i < side * side; i++)
        heights[i] = (uint8_t)(255 * clamp(1 - depths[i], 0, 1));
    texture_set(&uniforms->shadow_map, heights, side);
    uniforms->shadow_scale = 1 / (2 * reach);
    uniforms->shadow_margin = margin * uniforms->shadow_scale - 0.5f / (float)side;
}

void shadow_map_release(ShadowMap *map)
{
    framebuffer_release(&map->depths);
    free(map->heights.items);
}
