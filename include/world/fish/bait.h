/* world/fish/bait.h: how prey swims under the coil rules, in place of the free boids.
 *
 * Prey swims in schools, each of which keeps to a lane; a fish that swims alone is a school of one.
 * The boid rules act within a school, in the horizontal plane.
 *
 * - A shoal draws into a milling bait ball when a head in its lane comes near. The ball backs away
 *   from a head that is aimed at it, so it can be driven. If it is driven toward another shoal of
 *   its lane it flees to that one, and two shoals that meet become one.
 * - A fish is alarmed by a head that is close and aimed at it. It bolts, and once it is out of the
 *   ball it can be bitten.
 * - A shoal of divers changes lane when it has been threatened for a while, and then must rest.
 * - Strays and gold fish are alarmed from farther off.
 * - A puffer swells while a head is near, until it runs out of breath. */
#ifndef EELTANK_WORLD_FISH_BAIT_H
#define EELTANK_WORLD_FISH_BAIT_H
#include "world/eel/eel.h"
#include "world/fish/fish.h"

#define BAIT_BALL_RANGE 12.0f /* A shoal draws in when a head is this near, before perks. */

typedef struct {
    PreyKind kind;
    int lane;
    float haste;   /* A relative change to the speed of its fish. */
    bool anchored; /* It keeps to `home`, and is never alarmed. */
    Vec3 home;
    Vec3 heading; /* A horizontal unit vector. */
    Wander wander;

    /* These are brought up to date on each tick. A school with no fish is a free slot. */
    int count;
    Vec3 centre;
    float alarm;              /* From 0 at ease, to 1 when it has drawn in or swollen. */
    Vec3 push;                /* The direction in which a head drives it, or zero. */
    int refuge, refuge_ticks; /* The school that it flees to, and for how much longer. */
    int age;                  /* In ticks. */
    int threat_ticks;         /* The ticks for which it has been threatened. */
    int rest_ticks;           /* The ticks until it can dive or swell again. */
} School;

typedef struct {
    LIST_OF(School) schools;
    LIST_OF(int) prey; /* The indices of the fish that are in schools. */
} Bait;

/* Everything that prey can sense in one tick. All of it is borrowed. */
typedef struct {
    const Avoidance *avoidance;
    Fish *fish;
    int fish_count;
    const Eel *eels;
    int eel_count;
} BaitContext;

void bait_release(Bait *bait);
/* Returns the index of the new school, for Fish.school. Its `count` must be above 0. */
int bait_add_school(Bait *bait, School school);
/* Advances the schools, and every fish whose kind is not PREY_PLAIN, by one tick. */
void bait_step(Bait *bait, const BaitContext *context);
#endif
