/* world/run/lesson.h: the opening of a run, which teaches by what it puts in the tank: a lone fish
 * straight ahead, then a shoal with a ghost loop to follow, then a shoal in another lane.
 * MatchState.lesson says which step it has reached. */
#ifndef EELTANK_WORLD_RUN_LESSON_H
#define EELTANK_WORLD_RUN_LESSON_H
#include "world/world.h"

/* The lesson has the tank to itself for at most this long. */
enum { LESSON_TICKS = 25 * TICK_RATE };

void lesson_begin(World *world);
/* Moves on to the next step once the first eel has done what this one asks. */
void lesson_step(World *world);
/* Returns whether the lesson still has the tank to itself. */
bool lesson_holds_tank(const World *world);
/* Returns the ticks for which the lesson still holds off hunger. It does so from the first bite,
 * so that a newcomer stays long enough to close a loop. */
int lesson_grace_ticks(const World *world);
/* Adds the ghost loop, if there is a shoal to draw it round. */
void lesson_snapshot(const World *world, Snapshot *snapshot);
#endif
