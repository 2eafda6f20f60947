#include "support/terrain.h"

#include "support/games.h"
#include "support/suite.h"

Stage *bare_stage(int seed, const char *settings)
{
    write_text("bare.ini", "[scene]\nmode = watch\n");
    return stage_generate(scene_with("bare.ini", settings), seed, NULL);
}

void shape_sand(Stage *stage, float (*height)(int x, int z))
{
    Terrain *terrain = &stage->terrain;
    for (int z = 0; z < terrain->rows; z++) {
        for (int x = 0; x < terrain->columns; x++) {
            terrain->heights[z * terrain->columns + x] = height(x, z);
            terrain->normals[z * terrain->columns + x] = vec3_normalize(
                vec3(height(x - 1, z) - height(x + 1, z), 2, height(x, z - 1) - height(x, z + 1)));
        }
    }
}

Zones wall_at(float x, float end)
{
    Zones wall = {0};
    for (int z = 0; (float)z <= end; z += 2)
        wall.obstacles[wall.obstacle_count++].sphere = (Sphere){vec3(x, 3.5f, (float)z), 2};
    return wall;
}

Props *props_on(Stage *stage)
{
    const Zones furnishing = zones_from_scene(&stage->scene);
    return props_create(stage, &furnishing);
}

void discard_props(Props *props)
{
    Stage *stage = (Stage *)props->stage;
    props_destroy(props);
    stage_destroy(stage);
}

bool run_props(Props *props, int ticks)
{
    bool taken = false;
    Vec3 where;
    for (int tick = 0; tick < ticks; tick++)
        taken |= props_step(props, NULL, 0, &where);
    return taken;
}
