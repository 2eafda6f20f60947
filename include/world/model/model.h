/* world/model/model.h: a shape from a file, and how its skeleton moves it.
 *
 * It is all plain lists of plain data, in the file's own axes and units. */
#ifndef EELTANK_WORLD_MODEL_MODEL_H
#define EELTANK_WORLD_MODEL_MODEL_H
#include <stdint.h>

#include "base/box.h"
#include "base/memory.h"
#include "base/transform.h"

enum { MAX_JOINTS = 1024, MAX_INFLUENCES = 4, MAX_MODEL_LODS = 7, ANIMATION_NAME_SIZE = 32 };

/* The joints that move a vertex, the strongest first. The weights sum to 1, or are all 0. */
typedef struct {
    uint16_t joints[MAX_INFLUENCES];
    float weights[MAX_INFLUENCES];
} SkinWeights;

typedef struct {
    Vec3 position, normal, color;
    bool colored; /* or else the scene chooses */
    SkinWeights skin;
} ModelVertex;

/* Vertex numbers, anticlockwise from the front. */
typedef struct {
    int corners[3];
} ModelTriangle;

/* The model's surface, with nothing finer than `grain`, which is a share of its longest side. */
typedef struct {
    float cell_size;
    LIST_OF(ModelVertex) vertices;
    LIST_OF(ModelTriangle) triangles;
} ModelLod;

typedef struct {
    char name[ANIMATION_NAME_SIZE]; /* in small letters */
    int first_frame, frame_count;
    float frame_rate;
    bool loops; /* or else it plays forth and back */
} Animation;

typedef struct {
    int position_count;            /* as the file has them */
    ModelLod lods[MAX_MODEL_LODS]; /* the first is exact, and each of the rest is coarser */
    int lod_count;
    Box3 box; /* at rest */
    bool z_is_up;

    int joint_count;
    LIST_OF(Animation) animations;
    LIST_OF(Transform) skin_transforms; /* from rest: [frame * joint_count + joint] */

    /* A stage sets these two in its own copy, as its scene directs. */
    Transform fit; /* centres it, with front toward +x, top toward +y, and a longest side of 1 */
    int current_animation; /* among the animations, if there are any */
} Model;

/* An instant of an animation: each joint's move in two frames. At rest, both are NULL. */
typedef struct {
    const Transform *from, *to;
    float t;
} ModelPose;

Model *model_copy(const Model *model);
/* It may be NULL. */
void model_destroy(Model *model);

/* The place of the first animation with that name, or -1. */
int model_find_animation(const Model *model, const char *name);
/* The one that is playing, or NULL if nothing moves. */
const Animation *model_animation(const Model *model);
ModelPose model_pose(const Model *model, double seconds);
/* Where the vertex then is. Its normal may have any length. */
ModelVertex model_skin_vertex(const ModelPose *posture, const ModelVertex *vertex);
/* The coarsest that has no grain above `spot`; or a coarser, if need be, to keep to so many facets.
 */
const ModelLod *model_choose_lod(const Model *model, float spot, int most_facets);
#endif
