/* support/games.h: games and pictures, made to order. */
#ifndef EELTANK_SUPPORT_GAMES_H
#define EELTANK_SUPPORT_GAMES_H
#include "draw/renderer.h"
#include "world/game.h"

/* `settings` is like "eel.speed=4|fish.red.count=0". The scene lasts until the next call. */
const Scene *scene_with(const char *name, const char *settings);
Game *classic_with(int seed, const char *settings);
/* Has the first eel ask for whatever `intent` holds at the time. */
void drive_by(Game *game, Intent *intent);
const Snapshot *run_for(Game *game, int ticks);
Vec3 head_of(const Game *game);

/* Fails unless every eel and fish is within the glass, under the surface and over the sand. */
void assert_all_in_water(const Game *game);

View plain_view(int width, int height);
/* The caller releases it. */
Framebuffer picture_of(Game *game, const View *view, int threads, Simd simd);
bool same_picture(const Framebuffer *a, const Framebuffer *b);

#define NO_FISH "fish.red.count=0"
#endif
