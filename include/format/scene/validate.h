/* format/scene/validate.h: the checks that span several keys, and the loading of models. */
#ifndef EELTANK_FORMAT_SCENE_VALIDATE_H
#define EELTANK_FORMAT_SCENE_VALIDATE_H
#include "format/text/ini.h"
#include "world/scene.h"

/* Checks the scene as a whole, once all its keys are set, and loads its models. An error gives the
 * location of one of the `entries`. */
bool scene_validate(Scene *scene, ModelStore *models, const IniEntries *entries, Error *error);
#endif
