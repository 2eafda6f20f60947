/* world/model/texture_budget.h: the size at which a scene's textures are drawn, recorded and sent.
 *
 * It is the same for all three, so that a replay looks as the game did. */
#ifndef EELTANK_WORLD_MODEL_TEXTURE_BUDGET_H
#define EELTANK_WORLD_MODEL_TEXTURE_BUDGET_H
#include "world/model/model.h"
#include "world/scene.h"

/* A scene's textures have at most this many texels together, which fit in a chunk of the wire. */
enum { TEXEL_BUDGET = 2048 * 2304 };

/* Returns how many texels the scene's textures have, once they are reduced to that side. */
int64_t texture_budget_texels(const Scene *scene, int side);
/* Returns the longest side that lets the scene's textures keep to the budget. */
int texture_budget_side(const Scene *scene);
/* Returns what texture_budget_reduce() would, but with no bytes. */
ModelTexture texture_budget_size(const ModelTexture *texture, int side);
/* Returns a copy that is halved until no side exceeds `side`. The caller frees its bytes. */
ModelTexture texture_budget_reduce(const ModelTexture *texture, int side);
#endif
