/* world/food.h: flakes that sink, and morsels that lie on the sand. */
#ifndef EELTANK_WORLD_FOOD_H
#define EELTANK_WORLD_FOOD_H
#include "world/moment.h"
#include "world/stage.h"

typedef struct {
    LIST_OF(Prop) flakes; /* those that are still sinking; there are never more than a few dozen */
} Food;

/* Sprinkles a pinch on the water, over that point. */
void food_sprinkle(Food *food, const Stage *stage, Vec3 over);
/* The place in the list of the nearest flake within reach, or NOT_FOUND. */
int food_nearest_flake(const Food *food, Vec3 point, float reach);
void food_eat_flake(Food *food, int flake);
#endif
