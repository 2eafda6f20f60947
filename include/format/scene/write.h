/* format/scene/write.h: a scene as the text of a file that loads as the same scene. */
#ifndef EELTANK_FORMAT_SCENE_WRITE_H
#define EELTANK_FORMAT_SCENE_WRITE_H
#include "base/file.h"
#include "world/scene.h"

/* Appends every setting that differs from its default. Models' paths are written so as to work
 * from a file at `path`, or as they were opened if that is NULL. It fails only for a model's path
 * that no scene file can hold. */
bool scene_write(const Scene *scene, const char *path, Bytes *text, Error *error);
/* Appends every setting but the models' files, for scene_read_recorded(). */
void scene_write_recorded(const Scene *scene, Bytes *text);
/* The file appears whole or not at all. */
bool scene_save(const Scene *scene, const char *path, Error *error);
#endif
