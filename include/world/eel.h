/* world/eel.h: a head, and a chain of spheres strung along the trail that it leaves. */
#ifndef EELTANK_WORLD_EEL_H
#define EELTANK_WORLD_EEL_H
#include "world/head.h"

/* The head cannot hit the spheres before this one, which touch it at every bend. */
enum { NECK_SPHERES = 4 };

typedef struct {
    Head head;
    EelPose pose; /* its name, colour and standing; the rest is filled in when it is captured */
    LIST_OF(Vec3) trail;  /* places where the head has been, the latest first */
    LIST_OF(Sphere) body; /* from the head to the tail */
    float segments;       /* behind the head; after a meal it rises to what has been earned */
    float born_with;      /* segments */
} Eel;

/* The scene's eel of that number, from 0. It has no body until it is placed. */
Eel eel_create(const Scene *scene, int number);
/* Lays it out afresh, with its head there. */
void eel_place(Eel *eel, const Stage *stage, Vec3 position, float yaw);
void eel_destroy(Eel *eel);
void eel_step(Eel *eel, const Stage *stage, const Furnishing *furnishing, Intent intent);
void eel_capture(const Eel *eel, Moment *moment);
#endif
