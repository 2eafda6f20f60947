/* Copies and frees the models of a scene, and looks up its named sections. */
#include "world/scene.h"

#include <string.h>

void scene_copy_models(Scene *scene, ModelStore *store)
{
    for (int i = 0; i < scene->model_count; i++) {
        ModelFile *file = &scene->models[i].file;
        file->model = model_copy(file->model);
        LIST_APPEND(*store, *file);
    }
}

void model_store_release(ModelStore *store)
{
    for (int i = 0; i < store->count; i++)
        model_destroy(store->items[i].model);
    free(store->items);
    *store = (ModelStore){0};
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
