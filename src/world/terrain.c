#include "world/terrain.h"

#include "base/memory.h"

/* The square of the grid that a point is in, and how far across it. */
typedef struct {
    int corner;
    float across, down;
} Square;

static float height_at(const Terrain *terrain, int x, int z)
{
    return terrain->heights[z * terrain->columns + x];
}

static Vec3 normal_from_neighbours(const Terrain *terrain, int x, int z)
{
    const int left = int_max(x - 1, 0);
    const int right = int_min(x + 1, terrain->columns - 1);
    const int back = int_max(z - 1, 0);
    const int front = int_min(z + 1, terrain->rows - 1);
    return vec3_unit(vec3(
        (height_at(terrain, left, z) - height_at(terrain, right, z)) / (float)(right - left), 1,
        (height_at(terrain, x, back) - height_at(terrain, x, front)) / (float)(front - back)));
}

Terrain terrain_create(const TerrainSettings *settings, Vec3 tank, float highest, int32_t seed)
{
    Terrain terrain = {.columns = (int)ceilf(tank.x) + 1, .rows = (int)ceilf(tank.z) + 1};
    terrain.heights = memory_zeroed(terrain.columns * terrain.rows, sizeof *terrain.heights);
    terrain.normals = memory_zeroed(terrain.columns * terrain.rows, sizeof *terrain.normals);

    Noise noise;
    noise_init(&noise, seed, settings->shape);
    for (int z = 0; z < terrain.rows; z++) {
        for (int x = 0; x < terrain.columns; x++) {
            const Vec3 point = vec3_add(vec3((float)x, 0, (float)z), settings->shift);
            const float height =
                settings->base + settings->amplitude * noise_in_space(&noise, point);
            terrain.heights[z * terrain.columns + x] = clamp(height, 0, highest);
        }
    }
    for (int z = 0; z < terrain.rows; z++)
        for (int x = 0; x < terrain.columns; x++)
            terrain.normals[z * terrain.columns + x] = normal_from_neighbours(&terrain, x, z);
    return terrain;
}

void terrain_destroy(Terrain *terrain)
{
    free(terrain->heights);
    free(terrain->normals);
}

static Square square_under(const Terrain *terrain, float x, float z)
{
    x = clamp(x, 0, (float)(terrain->columns - 1));
    z = clamp(z, 0, (float)(terrain->rows - 1));
    const int column = int_min((int)x, terrain->columns - 2);
    const int row = int_min((int)z, terrain->rows - 2);
    return (Square){row * terrain->columns + column, x - (float)column, z - (float)row};
}

float terrain_height(const Terrain *terrain, float x, float z)
{
    const Square square = square_under(terrain, x, z);
    const float *back = &terrain->heights[square.corner];
    const float *front = back + terrain->columns;
    return mix(mix(back[0], back[1], square.across), mix(front[0], front[1], square.across),
               square.down);
}

Vec3 terrain_normal(const Terrain *terrain, float x, float z)
{
    const Square square = square_under(terrain, x, z);
    const Vec3 *back = &terrain->normals[square.corner];
    const Vec3 *front = back + terrain->columns;
    return vec3_unit(vec3_mix(vec3_mix(back[0], back[1], square.across),
                              vec3_mix(front[0], front[1], square.across), square.down));
}
