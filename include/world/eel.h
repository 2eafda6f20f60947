/* world/eel.h: a head, and a chain of spheres strung along the trail that it leaves. */
#ifndef EELTANK_WORLD_EEL_H
#define EELTANK_WORLD_EEL_H
#include "world/head.h"

/* The head cannot hit the spheres before this one, which touch it at every bend. */
enum { NECK_SPHERES = 4 };

typedef struct {
    Head head;
    LIST_OF(Vec3) trail;  /* places where the head has been, the latest first */
    LIST_OF(Sphere) body; /* from the head to the tail */
    float segments;       /* behind the head; after a meal it rises to what has been earned */
    int eaten;
    float stroke;
} Eel;

Eel eel_create(const Stage *stage, Vec3 position, float yaw);
void eel_destroy(Eel *eel);
void eel_step(Eel *eel, const Stage *stage, const Furnishing *furnishing, Intent intent);
#endif
