/* format/model/iqe_skeleton.h: the joints, poses and animations of an IQE file. */
#ifndef EELTANK_FORMAT_MODEL_IQE_SKELETON_H
#define EELTANK_FORMAT_MODEL_IQE_SKELETON_H
#include "format/model/tokens.h"
#include "world/model/model.h"

/* A run of poses, the nth for the nth joint. */
typedef struct {
    int first, count, line;
} Keyframe;

/* Zeroed, it is empty. */
typedef struct {
    LIST_OF(int) parents;     /* of each joint: an earlier one, or below 0 for none */
    LIST_OF(Transform) poses; /* each within its joint's parent */
    Keyframe rest;
    LIST_OF(Keyframe) frames;
    LIST_OF(Animation) animations;
} Skeleton;

/* It skips a statement that is about something else. */
bool skeleton_read(Skeleton *skeleton, Statement *statement, Error *error);
/* Gives animations to a model that has its box. `name` is the file's, for errors. */
bool skeleton_finish(const Skeleton *skeleton, const char *name, Model *model, Error *error);
void skeleton_release(Skeleton *skeleton);
#endif
