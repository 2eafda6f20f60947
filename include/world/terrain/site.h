/* world/terrain/site.h: chooses where on the ground a boulder, a vent or a plant goes.
 *
 * The caller draws random candidates, weights each by how well it suits, and picks one. */
#ifndef EELTANK_WORLD_TERRAIN_SITE_H
#define EELTANK_WORLD_TERRAIN_SITE_H
#include "base/rng.h"
#include "world/stage.h"

enum { SITE_CANDIDATES = 60 };

/* Weighted reservoir sampling: picks one of a stream of positions, each with a chance in
 * proportion to its weight, without storing them. Start with it zeroed. */
typedef struct {
    Vec3 position;
    float total;
} WeightedPick;

/* Offers one candidate. The first is kept if none has any weight. */
void weighted_pick_offer(WeightedPick *pick, Vec3 position, float weight, Rng *rng);
/* Returns a random point of the ground, at least `margin` from the glass. */
Vec3 site_random(const Stage *stage, float margin, Rng *rng);
/* Returns about 1 on flat ground with space for that radius, and nearly 0 elsewhere. */
float site_space_weight(const Stage *stage, Vec3 position, float radius);
/* Returns about 1 on sand, and nearly 0 on the rock of the rim. */
float site_sand_weight(const Stage *stage, Vec3 position);
/* Returns nearly 0 in the clearing that is left at the front to look in by, and 1 beyond it. */
float site_view_weight(const Stage *stage, Vec3 position);
#endif
