/* Copies and frees a scene, and looks up its named sections. */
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

/* A linear search of structs of `size` bytes, each of which begins with its name. */
static int find_by_name(const char *name, const void *array, int count, size_t size)
{
    for (int i = 0; i < count; i++)
        if (strcmp((const char *)array + (size_t)i * size, name) == 0)
            return i;
    return NOT_FOUND;
}

int scene_find_biome(const Scene *scene, const char *name)
{
    return find_by_name(name, scene->biomes, scene->biome_count, sizeof(Biome));
}

int scene_find_bowl(const Scene *scene, const char *name)
{
    return find_by_name(name, scene->bowls, scene->bowl_count, sizeof(Zone));
}

int scene_find_model(const Scene *scene, const char *name)
{
    return find_by_name(name, scene->models, scene->model_count, sizeof(ModelSettings));
}
