/* The shadow map's depth pass, through an orthographic projection from above. */
#include "draw/shadow_map.h"

#include "draw/lane_cue.h"

enum { CREATURE_CASTERS = 4 }; /* So many of the casters, from the first, are creatures. */
static const float FINEST_MAP_QUALITY = 0.9f;

/* Compilers vectorize a loop of a fixed length more readily. */
static void to_heights(const float *restrict depths, int count, uint8_t *restrict heights)
{
    for (int first = 0; first < count; first += MIN_TEXTURE_SIDE)
        for (int i = 0; i < MIN_TEXTURE_SIDE; i++)
            heights[first + i] = (uint8_t)int_clamp((int)(255 * (1 - depths[first + i])), 0, 255);
}

void shadow_map_render(ShadowMap *map, Raster *raster, const DrawContext *frame, Uniforms *uniforms)
{
    /* At low quality the scenery casts no shadows, so that each shadow is a creature's. */
    static const MaterialId casters[] = {MATERIAL_EEL,  MATERIAL_PREY, MATERIAL_FISH,
                                         MATERIAL_CRAB, MATERIAL_PROP, MATERIAL_BOULDER,
                                         MATERIAL_PLANT};
    /* In lanes nothing then does, since a shadow would pass for something in another lane. */
    const int fewest = shows_lanes(frame->snapshot, frame->view) ? 0 : CREATURE_CASTERS;
    /* Plants are the last casters, and the costliest. In play they give way, unless the map has
     * texels as narrow as their blades. */
    const bool finest = frame->quality > FINEST_MAP_QUALITY;
    const int most = COUNT_OF(casters) - (frame->view->depth_cues && !finest);
    const int caster_count = uniforms->high_quality ? most : fewest;
    const Vec3 size = frame->stage->size;
    const int side = finest ? 512 : uniforms->high_quality ? 256 : 128;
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
    to_heights(map->depths.depth, side * side, map->heights.items);
    texture_set(&uniforms->shadow_map, map->heights.items, side);
    uniforms->shadow_scale = 1 / (2 * reach);
    uniforms->shadow_margin = margin * uniforms->shadow_scale - 0.5f / (float)side;
}

void shadow_map_release(ShadowMap *map)
{
    framebuffer_release(&map->depths);
    free(map->heights.items);
}
