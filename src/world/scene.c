#include "world/scene.h"

#include <string.h>

void scene_copy(Scene *copy, const Scene *scene)
{
    *copy = *scene;
    for (int i = 0; i < scene->model_count; i++)
        copy->models[i].file.model = model_copy(scene->models[i].file.model);
}

void scene_release(Scene *scene)
{
    for (int i = 0; i < scene->model_count; i++)
        model_destroy(scene->models[i].file.model);
    scene->model_count = 0;
}

int scene_find_bowl(const Scene *scene, const char *name)
{
    for (int i = 0; i < scene->bowl_count; i++)
        if (strcmp(scene->bowls[i].name, name) == 0)
            return i;
    return NOT_FOUND;
}

int scene_find_model(const Scene *scene, const char *name)
{
    for (int i = 0; i < scene->model_count; i++)
        if (strcmp(scene->models[i].name, name) == 0)
            return i;
    return NOT_FOUND;
}
