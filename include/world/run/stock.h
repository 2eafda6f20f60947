/* world/run/stock.h: keeps up the prey that a level of a run asks for. */
#ifndef EELTANK_WORLD_RUN_STOCK_H
#define EELTANK_WORLD_RUN_STOCK_H
#include "world/world.h"

/* A zeroed stock is ready for use. */
typedef struct {
    int missing_ticks[PREY_KIND_COUNT]; /* How long each kind has been short of a group. */
} Stock;

/* Adds all the prey with which the level begins. */
void stock_fill(World *world);
/* Simulates one tick. A kind that has been short for its delay gets a new group. */
void stock_step(Stock *stock, World *world);
/* Returns how many fish of that kind are in the tank. */
int stock_count(const World *world, PreyKind kind);
/* Returns how many fish of that kind arrive together. */
int stock_group_size(const World *world, PreyKind kind);
#endif
