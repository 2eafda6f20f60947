/* Copies models, samples their animations, skins their vertices and chooses their level of
 * detail. */
#include "world/model/model.h"

#include <string.h>

static void *duplicate(const void *items, int count, size_t item_size)
{
    void *copy = memory_zeroed(count, item_size);
    return count > 0 ? memcpy(copy, items, (size_t)count * item_size) : copy;
}

/* Completes a deep copy: gives a list that was copied by assignment its own items. */
#define DETACH(list)                                                             \
    ((list).items = duplicate((list).items, (list).count, sizeof *(list).items), \
     (list).capacity = (list).count)

Model *model_copy(const Model *model)
{
    Model *copy = duplicate(model, 1, sizeof *model);
    for (int i = 0; i < model->lod_count; i++) {
        DETACH(copy->lods[i].vertices);
        DETACH(copy->lods[i].triangles);
    }
    DETACH(copy->materials);
    DETACH(copy->textures);
    for (int i = 0; i < model->textures.count; i++)
        DETACH(copy->textures.items[i].rgba);
    DETACH(copy->warnings);
    DETACH(copy->dependencies);
    DETACH(copy->animations);
    DETACH(copy->skin_transforms);
    return copy;
}

void model_destroy(Model *model)
{
    if (!model)
        return;
    for (int i = 0; i < model->lod_count; i++) {
        free(model->lods[i].vertices.items);
        free(model->lods[i].triangles.items);
    }
    for (int i = 0; i < model->textures.count; i++)
        free(model->textures.items[i].rgba.items);
    free(model->textures.items);
    free(model->materials.items);
    free(model->warnings.items);
    free(model->dependencies.items);
    free(model->animations.items);
    free(model->skin_transforms.items);
    free(model);
}

ModelMaterial model_material(const Model *model, const ModelTriangle *triangle)
{
    return triangle->material < model->materials.count ? model->materials.items[triangle->material]
                                                       : (ModelMaterial){1, NO_TEXTURE};
}

int model_find_animation(const Model *model, const char *name)
{
    for (int i = 0; i < model->animations.count; i++)
        if (strcmp(model->animations.items[i].name, name) == 0)
            return i;
    return -1;
}

const Animation *model_animation(const Model *model)
{
    if (model->skin_transforms.count == 0)
        return NULL;
    const Animation *animation = &model->animations.items[model->current_animation];
    return animation->frame_count > 0 ? animation : NULL;
}

/* After the last frame, a loop wraps to the first, and any other animation plays backward. */
static const Transform *transforms_at(const Model *model, const Animation *animation, int step,
                                      int steps)
{
    const int wrapped = step % steps;
    const int frame = wrapped < animation->frame_count ? wrapped : steps - wrapped;
    return &model->skin_transforms.items[(animation->first_frame + frame) * model->joint_count];
}

ModelPose model_pose(const Model *model, double seconds)
{
    const Animation *animation = model_animation(model);
    if (!animation)
        return (ModelPose){0};
    const int frames = animation->frame_count;
    const int steps = animation->loops ? frames : int_max(2 * frames - 2, 1);
    const double cycles = seconds * (double)animation->frame_rate / steps;
    const double along = (cycles - floor(cycles)) * steps;
    const int step = (int)along;
    return (ModelPose){transforms_at(model, animation, step, steps),
                       transforms_at(model, animation, step + 1, steps), (float)(along - step)};
}

static void add_weighted(ModelVertex *sum, const ModelVertex *vertex, const Transform *transform,
                         float weight)
{
    sum->position =
        vec3_add_scaled(sum->position, transform_point(transform, vertex->position), weight);
    sum->normal =
        vec3_add_scaled(sum->normal, transform_direction(transform, vertex->normal), weight);
}

ModelVertex model_skin_vertex(const ModelPose *pose, const ModelVertex *vertex)
{
    const SkinWeights *skin = &vertex->skin;
    ModelVertex posed = *vertex;
    if (!pose->from || skin->weights[0] == 0)
        return posed;
    posed.position = posed.normal = vec3(0, 0, 0);
    for (int i = 0; i < MAX_INFLUENCES && skin->weights[i] > 0; i++) {
        const int joint = skin->joints[i];
        const float weight = skin->weights[i];
        add_weighted(&posed, vertex, &pose->from[joint], weight * (1 - pose->t));
        add_weighted(&posed, vertex, &pose->to[joint], weight * pose->t);
    }
    return posed;
}

const ModelLod *model_choose_lod(const Model *model, float footprint, int max_triangles)
{
    int coarsest = model->lod_count - 1;
    while (coarsest > 0 && model->lods[coarsest].cell_size > footprint &&
           model->lods[coarsest - 1].triangles.count <= max_triangles)
        coarsest--;
    return &model->lods[coarsest];
}
