/* format/model/iqe_skeleton.h: the skeletal animation of an IQE file: its joints, bind pose and
 * keyframes. */
#ifndef EELTANK_FORMAT_MODEL_IQE_SKELETON_H
#define EELTANK_FORMAT_MODEL_IQE_SKELETON_H
#include "format/model/limits.h"
#include "format/model/tokens.h"
#include "world/model/model.h"

/* A range of the skeleton's poses, one for each joint in order, and its line in the file. */
typedef struct {
    int first, count, line;
} Keyframe;

/* A zeroed skeleton is empty. */
typedef struct {
    LIST_OF(int) parents;     /* A joint's parent is an earlier joint, or negative for a root. */
    LIST_OF(Transform) poses; /* Each is relative to its joint's parent. */
    Keyframe rest;            /* The vertices are given in this pose, the bind pose. */
    LIST_OF(Keyframe) frames;
    LIST_OF(Animation) animations;
} Skeleton;

/* Parses a statement that gives that `part` of the model. It ignores parts that do not belong to a
 * skeleton. */
bool skeleton_read(Skeleton *skeleton, Statement *statement, ModelPart part, Error *error);
/* Computes the skinning matrices of every frame, and adds them and the animations to a model that
 * already has its bounding box. `name` is the file's name, for error messages. `origin` has been
 * subtracted from the model's vertices. */
bool skeleton_finish(const Skeleton *skeleton, const char *name, Vec3 origin, Model *model,
                     Error *error);
void skeleton_release(Skeleton *skeleton);
#endif
