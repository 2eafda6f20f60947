#include "world/furnishing.h"

#include <string.h>

Furnishing furnishing_of(const Scene *scene)
{
    Furnishing furnishing = {.bowl_count = scene->bowl_count,
                             .obstacle_count = scene->obstacle_count};
    memcpy(furnishing.bowls, scene->bowls, sizeof furnishing.bowls);
    memcpy(furnishing.obstacles, scene->obstacles, sizeof furnishing.obstacles);
    for (int i = 0; i < MAX_SPECIES; i++)
        furnishing.bowl_of[i] = scene_find_bowl(scene, scene->species[i].bowl);
    return furnishing;
}
