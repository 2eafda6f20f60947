#include "world/food.h"

#include <string.h>

void food_sprinkle(Food *food, const Stage *stage, Vec3 over)
{
    const Prop flake = {
        PROP_FOOD, food->flakes.count, {vec3(over.x, stage->surface - 2, over.z), 0.2f}, 0, 0};
    LIST_APPEND(food->flakes, flake);
}

int food_nearest_flake(const Food *food, Vec3 point, float reach)
{
    int nearest = NOT_FOUND;
    for (int i = 0; i < food->flakes.count; i++) {
        const float distance = vec3_distance(food->flakes.items[i].sphere.centre, point);
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

void food_eat_flake(Food *food, int flake)
{
    Prop *eaten = &food->flakes.items[flake];
    memmove(eaten, eaten + 1, (size_t)(--food->flakes.count - flake) * sizeof *eaten);
}
