/* format/model/readers.h: the readers of each model format. The text must have passed
 * model_limits_check_file(), which gives the `totals`. */
#ifndef EELTANK_FORMAT_MODEL_READERS_H
#define EELTANK_FORMAT_MODEL_READERS_H
#include "format/model/materials.h"

/* These gather the materials that a model uses, and leave its text unchanged. */
bool iqe_read_materials(const Lines *lines, const ModelCounts *totals, MaterialSet *set,
                        Error *error);
bool obj_read_materials(const Lines *lines, const ModelCounts *totals, MaterialSet *set,
                        Error *error);

/* These then fill in the set's model, once its textures are decoded. */

/* Reads Inter-Quake Export (IQE), a text format with meshes, a skeleton and animations. */
bool iqe_read(Lines *lines, const MaterialSet *set, Error *error);
/* Reads Wavefront OBJ. */
bool obj_read(Lines *lines, const MaterialSet *set, Error *error);
#endif
