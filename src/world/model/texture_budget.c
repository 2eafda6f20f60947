/* Halves the largest textures of a scene until all of them keep to the budget. */
#include "world/model/texture_budget.h"

#include "base/rgba.h"

ModelTexture texture_budget_size(const ModelTexture *texture, int side)
{
    ModelTexture size = {.width = texture->width, .height = texture->height};
    while (int_max(size.width, size.height) > side)
        size = (ModelTexture){.width = (size.width + 1) / 2, .height = (size.height + 1) / 2};
    return size;
}

int64_t texture_budget_texels(const Scene *scene, int side)
{
    int64_t texels = 0;
    for (int i = 0; i < scene->model_count; i++) {
        const Model *model = scene->models[i].file.model;
        for (int j = 0; j < model->textures.count; j++) {
            const ModelTexture size = texture_budget_size(&model->textures.items[j], side);
            texels += size.width * size.height;
        }
    }
    return texels;
}

int texture_budget_side(const Scene *scene)
{
    int side = MAX_TEXTURE_SIDE;
    while (side > 1 && texture_budget_texels(scene, side) > TEXEL_BUDGET)
        side /= 2;
    return side;
}

ModelTexture texture_budget_reduce(const ModelTexture *texture, int side)
{
    ModelTexture copy = texture_budget_size(texture, side);
    copy.rgba.items =
        rgba_reduce(texture->rgba.items, texture->width, texture->height, copy.width, copy.height);
    copy.rgba.count = copy.rgba.capacity = 4 * copy.width * copy.height;
    return copy;
}
