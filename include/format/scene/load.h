/* format/scene/load.h: loads a scene file, and the scenes that it extends. See
 * eeltank-scene(5). */
#ifndef EELTANK_FORMAT_SCENE_LOAD_H
#define EELTANK_FORMAT_SCENE_LOAD_H
#include "base/error.h"
#include "world/scene.h"

bool scene_is_built_in(const char *name);
/* Loads a built-in scene by name, or else a file by path. Its models go into the store, which the
 * caller releases even on failure. */
bool scene_load(Scene *scene, ModelStore *models, const char *source, Error *error);
/* Parses what scene_write_recorded() wrote, in any release. It skips unknown keys and opens no
 * file, so the caller must supply the models. */
bool scene_read_recorded(Scene *scene, const char *text);
/* Applies --set assignments such as "eel.speed=10" in order, and validates the scene again. */
bool scene_override(Scene *scene, ModelStore *models, const char *const *assignments, int count,
                    Error *error);
#endif
