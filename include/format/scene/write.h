/* format/scene/write.h: writes a Scene as INI text that loads back as the same scene. */
#ifndef EELTANK_FORMAT_SCENE_WRITE_H
#define EELTANK_FORMAT_SCENE_WRITE_H
#include "base/file.h"
#include "world/scene.h"

/* Appends every setting that differs from its default. Model paths are written to work from a file
 * at `path`, or as they were opened if `path` is NULL. It fails only for a model path that a scene
 * file cannot express. */
bool scene_write(const Scene *scene, const char *path, Bytes *text, Error *error);
/* Appends every setting, defaults included, except the model files. Recordings store this text, and
 * scene_read_recorded() parses it. */
void scene_write_recorded(const Scene *scene, Bytes *text);
/* Saves the scene atomically: the file appears whole or not at all. */
bool scene_save(const Scene *scene, const char *path, Error *error);
#endif
