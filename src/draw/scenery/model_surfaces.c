/* Builds the mipmaps of a scene's models, and decides how each material is filtered and blended. */
#include "draw/scenery/model_surfaces.h"

#include "draw/shader/materials.h"
#include "world/model/texture_budget.h"

/* A swatch may be a gradient, and differ from an even one by this much of 255. */
static const float SWATCH_TOLERANCE = 12;
/* About this many texels of a model are read to tell whether it uses a palette. */
static const float SWATCH_PROBES = 2e6f;

/* A cut-out has partial alpha only along its edges, so wide patches of it mean translucency. */
static AlphaMode alpha_mode_of(const Mipmap *mipmap)
{
    const int width = (int)mipmap->width[0];
    const int count = width * (int)mipmap->height[0];
    int clear = 0;
    int patches = 0;
    for (int i = 0; i < count; i++) {
        const int alpha = (int)(mipmap->texels[i] >> 24);
        clear += alpha < 128;
        patches += alpha > 16 && alpha < 240 &&
                   abs((int)(mipmap->texels[(i + 1) % count] >> 24) - alpha) < 16 &&
                   abs((int)(mipmap->texels[(i + width) % count] >> 24) - alpha) < 16;
    }
    return patches > count / 50 ? SURFACE_TRANSLUCENT
           : clear > 0          ? SURFACE_CUT_OUT
                                : SURFACE_OPAQUE;
}

/* Returns the texel at the barycentric weights (1 - s - t, s, t), drawn in a little from the edges
 * as the rasterizer does for a palette. */
static uint32_t texel_within(const Mipmap *mipmap, const TexCoord uv[3], float s, float t)
{
    s = mix(s, 1.0f / 3, PALETTE_INSET);
    t = mix(t, 1.0f / 3, PALETTE_INSET);
    const float u = uv[0].u + s * (uv[1].u - uv[0].u) + t * (uv[2].u - uv[0].u);
    const float v = uv[0].v + s * (uv[1].v - uv[0].v) + t * (uv[2].v - uv[0].v);
    const int width = (int)mipmap->width[0];
    const int height = (int)mipmap->height[0];
    const int x = int_clamp((int)((u - floorf(u)) * (float)width), 0, width - 1);
    const int y = int_clamp((int)((v - floorf(v)) * (float)height), 0, height - 1);
    return mipmap->texels[y * width + x];
}

/* Tells whether the texture within a triangle is flat, or an even gradient between its corners. */
static bool is_swatch(const Mipmap *mipmap, const TexCoord uv[3], float max_steps)
{
    float extent = 0;
    for (int i = 0; i < 3; i++)
        extent =
            float_max(extent, fabsf(uv[i].u - uv[(i + 1) % 3].u) * (float)mipmap->width[0] +
                                  fabsf(uv[i].v - uv[(i + 1) % 3].v) * (float)mipmap->height[0]);
    const int steps = (int)float_min(2 * extent, max_steps) + 3;
    const uint32_t corners[] = {texel_within(mipmap, uv, 0, 0), texel_within(mipmap, uv, 1, 0),
                                texel_within(mipmap, uv, 0, 1)};
    for (int i = 0; i <= steps; i++) {
        for (int j = 0; i + j <= steps; j++) {
            const float s = (float)i / (float)steps;
            const float t = (float)j / (float)steps;
            const uint32_t texel = texel_within(mipmap, uv, s, t);
            for (int shift = 0; shift < 32; shift += 8) {
                const float even = (1 - s - t) * (float)(corners[0] >> shift & 255) +
                                   s * (float)(corners[1] >> shift & 255) +
                                   t * (float)(corners[2] >> shift & 255);
                if (fabsf((float)(texel >> shift & 255) - even) > SWATCH_TOLERANCE)
                    return false;
            }
        }
    }
    return true;
}

/* A material uses its texture as a palette if every one of its triangles lies within a swatch. */
static void find_palettes(const Model *model, Surface *surfaces)
{
    const ModelLod *lod = &model->lods[0];
    const float max_steps = sqrtf(2 * SWATCH_PROBES / (float)int_max(lod->triangles.count, 1));
    for (int i = 0; i < lod->triangles.count; i++) {
        const ModelTriangle *triangle = &lod->triangles.items[i];
        if (model_material(model, triangle).texture == NO_TEXTURE)
            continue;
        Surface *surface = &surfaces[triangle->material];
        TexCoord uv[3];
        for (int corner = 0; corner < 3; corner++)
            uv[corner] = lod->vertices.items[triangle->corners[corner]].uv;
        surface->palette = surface->palette && is_swatch(surface->mipmap, uv, max_steps);
    }
}

/* The list of mipmaps must not move, and its first is the white one. */
static void add_model(ModelSurfaces *set, const Model *model, int side)
{
    const int first_mipmap = set->mipmaps.count;
    AlphaMode *modes = memory_zeroed(model->textures.count, sizeof *modes);
    for (int i = 0; i < model->textures.count; i++) {
        const ModelTexture image = texture_budget_reduce(&model->textures.items[i], side);
        const Mipmap mipmap = mipmap_create(image.rgba.items, image.width, image.height);
        free(image.rgba.items);
        modes[i] = alpha_mode_of(&mipmap);
        set->mipmaps.items[set->mipmaps.count++] = mipmap;
    }
    const int first = set->surfaces.count;
    for (int i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        const bool textured = material->texture != NO_TEXTURE;
        const Surface surface = {
            .mipmap = &set->mipmaps.items[textured ? first_mipmap + material->texture : 0],
            .opacity = material->opacity,
            .alpha_mode = material->opacity < 1 ? SURFACE_TRANSLUCENT
                          : textured            ? modes[material->texture]
                                                : SURFACE_OPAQUE,
            .palette = true,
            .shader_texcoord = vec3(MODEL_GLOSS, 0, 0)};
        LIST_APPEND(set->surfaces, surface);
        set->needed |= textured || material->opacity < 1;
    }
    free(modes);
    if (model->materials.count > 0)
        find_palettes(model, &set->surfaces.items[first]);
}

void model_surfaces_set(ModelSurfaces *set, const Scene *scene)
{
    model_surfaces_release(set);
    ModelSurfaces built = {0};
    int textures = 1;
    for (int i = 0; i < scene->model_count; i++)
        textures += scene->models[i].file.model->textures.count;
    built.mipmaps.items = memory_zeroed(textures, sizeof(Mipmap));
    built.mipmaps.capacity = textures;
    built.mipmaps.items[built.mipmaps.count++] =
        mipmap_create((const uint8_t[]){255, 255, 255, 255}, 1, 1);
    const int side = texture_budget_side(scene);
    for (int i = 0; i < scene->model_count; i++)
        add_model(&built, scene->models[i].file.model, side);
    *set = built;
}

void model_surfaces_release(ModelSurfaces *set)
{
    for (int i = 0; i < set->mipmaps.count; i++)
        mipmap_release(&set->mipmaps.items[i]);
    free(set->mipmaps.items);
    free(set->surfaces.items);
    *set = (ModelSurfaces){0};
}

void model_surfaces_bind(const ModelSurfaces *set, Mesh *meshes)
{
    static const MaterialId holders[] = {
        MATERIAL_PREY,    MATERIAL_OTHER_LANE, MATERIAL_FISH,       MATERIAL_PROP,
        MATERIAL_OUTLINE, MATERIAL_FADED_PROP, MATERIAL_FADED_FISH, MATERIAL_FADED_OUTLINE};
    for (int i = 0; i < COUNT_OF(holders); i++) {
        meshes[holders[i]].surfaces = set->surfaces.items;
        meshes[holders[i]].surface_count = set->needed ? set->surfaces.count : 0;
    }
}

int model_surfaces_first(const Scene *scene, int model)
{
    int first = 0;
    for (int i = 0; i < model; i++)
        first += scene->models[i].file.model->materials.count;
    return first;
}

/* A mipmap is a third larger than its image, and a copy of the image exists while it is built. */
double model_surfaces_memory_estimate(const Scene *scene)
{
    return 2.5 * sizeof(uint32_t) *
           (double)texture_budget_texels(scene, texture_budget_side(scene));
}
