/* format/scene/load.h: loading a scene, with those that it extends. See eeltank-scene(5). */
#ifndef EELTANK_FORMAT_SCENE_LOAD_H
#define EELTANK_FORMAT_SCENE_LOAD_H
#include "base/error.h"
#include "world/scene.h"

/* `source` is the name of a built-in scene, or else a path. Release the scene whether or not it
 * loads. */
bool scene_load(Scene *scene, const char *source, Error *error);
/* Reads what scene_write_recorded() wrote, in any release. It passes over keys that it does not
 * know, and opens no file: the models are left for the caller to supply. */
bool scene_read_recorded(Scene *scene, const char *text);
/* Applies assignments such as "eel.speed=10", in order. */
bool scene_override(Scene *scene, const char *const *assignments, int count, Error *error);
#endif
