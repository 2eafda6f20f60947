/* format/model/limits.h: how much a model's file holds, and the limits on that.
 *
 * Reading the numbers of the largest takes seconds. Its lines are counted in a fraction of that
 * time, so this is done first, and the readers need look to no limit. */
#ifndef EELTANK_FORMAT_MODEL_LIMITS_H
#define EELTANK_FORMAT_MODEL_LIMITS_H
#include "format/text/lines.h"

enum { MAX_MODEL_VERTICES = 1000000 };

typedef enum { MODEL_OBJ, MODEL_IQE } ModelFormat;

typedef enum {
    PART_TRIANGLE,
    PART_POSE,
    SHARED_PARTS, /* the limits of those above hold for all of a scene's models together */
    PART_VERTEX = SHARED_PARTS,
    PART_NORMAL,
    PART_COLOR,
    PART_BINDING,
    PART_JOINT,
    PART_ANIMATION,
    PART_FRAME,
    PART_COUNT
} ModelPart;

typedef struct {
    int counts[PART_COUNT];
} ModelCounts;

/* Refuses a file that passes a limit, at the line where it does. */
bool model_limits_check_file(ModelCounts *bulk, const Lines *lines, ModelFormat format,
                             Error *error);
/* Refuses a model for which the others have left no room. `name` is for the error. */
bool model_limits_add(ModelCounts *all, const ModelCounts *one, const char *name, Error *error);
#endif
