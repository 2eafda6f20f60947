/* format/model/limits.h: the keywords of OBJ and IQE files, and the limits on how often each may
 * occur.
 *
 * Parsing the numbers of the largest model takes seconds, but counting its lines takes a fraction
 * of that. So the lines are counted first, and an oversized file is refused quickly. The readers
 * dispatch on model_part_of(), so they cannot store anything that was not counted, and they check
 * no limit themselves. */
#ifndef EELTANK_FORMAT_MODEL_LIMITS_H
#define EELTANK_FORMAT_MODEL_LIMITS_H
#include "format/model/tokens.h"

enum { MAX_MODEL_VERTICES = 1000000 };

typedef enum { MODEL_OBJ, MODEL_IQE } ModelFormat;

/* What a statement adds to a model. */
typedef enum {
    PART_TRIANGLE,
    PART_POSE,
    PART_TEXTURE, /* These two are counted from the materials. */
    PART_TEXEL,
    SHARED_PARTS, /* The limits of the parts above also apply to a scene's models together. */
    PART_VERTEX = SHARED_PARTS,
    PART_NORMAL,
    PART_TEXCOORD,
    PART_COLOR,
    PART_BINDING,
    PART_JOINT,
    PART_ANIMATION,
    PART_FRAME,
    PART_MATERIAL, /* The statement chooses a material. */
    PART_LIBRARY,  /* The statement names files of materials. */
    PART_SETTING,  /* The statement only changes how others are read, as `mesh` and `loop` do. */
    PART_UNKNOWN,
    PART_END, /* The rest of the file is free text. */
    PART_COUNT
} ModelPart;

typedef struct {
    int counts[PART_COUNT];
} ModelCounts;

/* Looks up the keyword that starts the `length` bytes of a line, in any letter case. */
ModelPart model_part_of(const char *line, size_t length, ModelFormat format);
/* Counts the parts of a file, without moving `lines`. It fails at the line where a limit is
 * passed. */
bool model_limits_check_file(ModelCounts *totals, const Lines *lines, ModelFormat format,
                             Error *error);
/* Adds one model to the totals of a scene, and fails if that passes a shared limit. `name` is the
 * model's, for the error message. */
bool model_limits_add(ModelCounts *all, const ModelCounts *one, const char *name, Error *error);

/* A look ahead at the statements of one part, which leaves the file's text unchanged. */
typedef struct {
    Lines rest, copy;
    ModelFormat format;
    ModelPart part;
    int left;
} PartScan;

/* `totals` are those of model_limits_check_file(). */
PartScan part_scan_begin(const Lines *lines, ModelFormat format, ModelPart part,
                         const ModelCounts *totals);
/* Returns false after the last. The statement is valid until the next call. */
bool part_scan_next(PartScan *scan, Statement *statement);
void part_scan_end(PartScan *scan);
#endif
