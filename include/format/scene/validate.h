/* format/scene/validate.h: what can be done only when all of a scene's keys are in. */
#ifndef EELTANK_FORMAT_SCENE_VALIDATE_H
#define EELTANK_FORMAT_SCENE_VALIDATE_H
#include "format/text/ini.h"
#include "world/scene.h"

/* Checks the scene as a whole and loads its models. A fault is laid to one of the `entries`. */
bool scene_validate(Scene *scene, const IniEntries *entries, Error *error);
#endif
