/* Tests the biome map, and where boulders and plants are placed on it. */
#include "support/games.h"
#include "support/suite.h"

#define TWO_BIOMES                                                                           \
    "tank.size=90 25 90|biome.rich.nutrients=1|biome.rich.color=#00ff00|biome.rich.grass=1|" \
    "biome.rich.rocks=0|biome.rich.food=1|biome.poor.nutrients=0|biome.poor.color=#0000ff|"  \
    "biome.poor.grass=0|biome.poor.rocks=1|biome.poor.food=0"

START_TEST(the_climate_chooses_the_biome_and_that_the_colour_and_the_food)
{
    Stage *stage = stage_generate(scene_with("original", TWO_BIOMES), 3, NULL);
    int pure[2] = {0};
    float depth[2] = {0};
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++) {
        const BiomeSample *sample = &stage->habitats[i];
        const bool rich = sample->nutrients > 0.5f;
        if (fabsf(sample->nutrients - 0.5f) < 0.25f)
            continue;
        pure[rich]++;
        depth[rich] -= stage->terrain.heights[i];
        if (sample->biome != !rich || (rich ? sample->color.y : sample->color.z) < 0.9f ||
            fabsf(sample->food - (float)rich) > 0.1f)
            ck_abort_msg("point %d is not of its biome", i);
    }
    ck_assert(pure[0] > 100 && pure[1] > 100);
    ck_assert_float_gt(depth[1] / (float)pure[1], depth[0] / (float)pure[0]);
    stage_destroy(stage);
}
END_TEST

START_TEST(grass_boulders_and_a_choosy_plant_each_keep_to_their_ground)
{
    Stage *stage = stage_generate(
        scene_with("original", TWO_BIOMES
                   "|plant.fern.count=0|plant.turf.form=grass|plant.turf.count=100|"
                   "plant.turf.generations=1|plant.picky.biome=poor|plant.picky.count=100|"
                   "plant.picky.generations=1|plant.picky.height=3|rock.count=100|rock.size=1"),
        3, NULL);
    int in_rich[3] = {0};
    for (int i = 0; i < stage->plants.count; i++)
        in_rich[stage->plants.items[i].kind] +=
            stage_habitat(stage, stage->plants.items[i].root)->biome == 0;
    for (int i = 0; i < stage->boulders.count; i++)
        in_rich[0] += stage_habitat(stage, stage->boulders.items[i].centre)->biome == 0;
    ck_assert_int_eq(stage->boulders.count, 100);
    ck_assert_int_lt(in_rich[0], 25);
    ck_assert_int_gt(in_rich[1], 75);
    ck_assert_int_lt(in_rich[2], 3);
    stage_destroy(stage);
}
END_TEST

START_TEST(no_two_plants_of_the_reef_are_alike_and_none_is_flat)
{
    Stage *stage = stage_generate(scene_with("reef", ""), 1, NULL);
    ck_assert_int_eq(stage->plant_shapes.count, stage->plants.count);
    for (int i = 0; i < stage->plant_shapes.count; i++) {
        const PlantShape *shape = &stage->plant_shapes.items[i];
        const Vec3 span = vec3_sub(shape->high, shape->low);
        ck_assert(span.x > 0.2f && span.y > 0.2f && span.z > 0.2f);
        for (int other = 0; other < i; other++)
            if (vec3_distance(shape->high, stage->plant_shapes.items[other].high) == 0)
                ck_abort_msg("plants %d and %d are alike", other, i);
    }
    stage_destroy(stage);
}
END_TEST

SUITE(world_terrain_scatter, the_climate_chooses_the_biome_and_that_the_colour_and_the_food,
      grass_boulders_and_a_choosy_plant_each_keep_to_their_ground,
      no_two_plants_of_the_reef_are_alike_and_none_is_flat)
