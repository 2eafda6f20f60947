/* Generates the heightmap from OpenSimplex, Perlin or FFT noise, and samples it bilinearly. */
#include "world/terrain/terrain.h"

#include "base/fft_noise.h"

/* The grid cell that a point is in, and how far across it the point lies, from 0 to 1. */
typedef struct {
    int corner;
    float across, down;
} TerrainCell;

static float height_at(const Terrain *terrain, int x, int z)
{
    return terrain->heights[z * terrain->columns + x];
}

/* The normal comes from central differences of the heights. */
static Vec3 normal_from_neighbours(const Terrain *terrain, int x, int z)
{
    const int left = int_max(x - 1, 0);
    const int right = int_min(x + 1, terrain->columns - 1);
    const int back = int_max(z - 1, 0);
    const int front = int_min(z + 1, terrain->rows - 1);
    return vec3_normalize(vec3(
        (height_at(terrain, left, z) - height_at(terrain, right, z)) / (float)(right - left), 1,
        (height_at(terrain, x, back) - height_at(terrain, x, front)) / (float)(front - back)));
}

static void pile_sand(Terrain *terrain, const TerrainSettings *settings, int32_t seed)
{
    Noise noise;
    FftNoise waves = {0};
    noise_init(&noise, seed, settings->shape);
    if (settings->noise == NOISE_FFT)
        waves = fft_noise_create(int_max(terrain->columns, terrain->rows), settings->shape.period,
                                 settings->falloff, rng_seeded(seed, STREAM_GROUND));
    for (int z = 0; z < terrain->rows; z++) {
        for (int x = 0; x < terrain->columns; x++) {
            const Vec3 at = vec3_add(vec3((float)x, 0, (float)z), settings->shift);
            const float value = settings->noise == NOISE_OPENSIMPLEX ? noise_simplex_3d(&noise, at)
                                : settings->noise == NOISE_PERLIN
                                    ? noise_perlin(&noise, at.x, at.z)
                                    : fft_noise_at(&waves, (int)floorf(at.x), (int)floorf(at.z));
            terrain->heights[z * terrain->columns + x] =
                settings->base + settings->amplitude * value;
        }
    }
    fft_noise_destroy(&waves);
}

/* Weathered rock has ledges with steep drops between them. */
static float terraced(float height)
{
    const float storey = 3.2f;
    const float stepped =
        storey * (floorf(height / storey) + smoothstep(0.15f, 0.7f, fract(height / storey)));
    return mix(height, stepped, 0.7f);
}

/* The same crags push the foot of the rim in and out, so that it has spurs and coves. */
static void raise_rim(Terrain *terrain, const RimSettings *rim, Vec3 tank, int32_t seed)
{
    FftNoise crags = fft_noise_create(int_max(terrain->columns, terrain->rows), 3 * rim->width,
                                      rim->falloff, rng_seeded(seed, STREAM_RIM));
    for (int z = 0; z < terrain->rows; z++) {
        for (int x = 0; x < terrain->columns; x++) {
            const float crag = fft_noise_at(&crags, x, z);
            const float to_glass = float_min(float_min((float)x, tank.x - (float)x),
                                             float_min((float)z, tank.z - (float)z));
            const float height_scale =
                mix(rim->front, 1, smoothstep(0.7f, 0.1f, (float)z / tank.z));
            const float inside = smoothstep(1, 0.1f, to_glass / rim->width - 0.55f * crag);
            const float rise =
                rim->height * height_scale * inside * clamp(0.5f + 0.8f * crag, 0.05f, 1);
            terrain->heights[z * terrain->columns + x] += terraced(rise);
            terrain->rock[z * terrain->columns + x] = smoothstep(0.2f, 1.4f, rise);
        }
    }
    fft_noise_destroy(&crags);
}

Terrain terrain_create_flat(Vec3 tank)
{
    Terrain terrain = {.columns = (int)ceilf(tank.x) + 1, .rows = (int)ceilf(tank.z) + 1};
    const int count = terrain.columns * terrain.rows;
    terrain.heights = memory_zeroed(count, sizeof *terrain.heights);
    terrain.normals = memory_zeroed(count, sizeof *terrain.normals);
    terrain.rock = memory_zeroed(count, sizeof *terrain.rock);
    return terrain;
}

void terrain_compute_normals(Terrain *terrain)
{
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        terrain->normals[i] =
            normal_from_neighbours(terrain, i % terrain->columns, i / terrain->columns);
}

Terrain terrain_create(const Scene *scene, float highest, int32_t seed)
{
    Terrain terrain = terrain_create_flat(scene->tank.size);
    pile_sand(&terrain, &scene->terrain, seed);
    if (scene->rim.height > 0)
        raise_rim(&terrain, &scene->rim, scene->tank.size, seed);
    for (int i = 0; i < terrain.columns * terrain.rows; i++)
        terrain.heights[i] = clamp(terrain.heights[i], 0, highest);
    terrain_compute_normals(&terrain);
    return terrain;
}

void terrain_destroy(Terrain *terrain)
{
    free(terrain->heights);
    free(terrain->normals);
    free(terrain->rock);
}

int terrain_nearest_index(const Terrain *terrain, Vec3 over)
{
    const int column = (int)clamp(over.x + 0.5f, 0, (float)(terrain->columns - 1));
    const int row = (int)clamp(over.z + 0.5f, 0, (float)(terrain->rows - 1));
    return row * terrain->columns + column;
}

ALWAYS_INLINE TerrainCell cell_under(const Terrain *terrain, float x, float z)
{
    x = clamp(x, 0, (float)(terrain->columns - 1));
    z = clamp(z, 0, (float)(terrain->rows - 1));
    const int column = int_min((int)x, terrain->columns - 2);
    const int row = int_min((int)z, terrain->rows - 2);
    return (TerrainCell){row * terrain->columns + column, x - (float)column, z - (float)row};
}

ALWAYS_INLINE float bilinear(TerrainCell cell, float back_left, float back_right, float front_left,
                             float front_right)
{
    return mix(mix(back_left, back_right, cell.across), mix(front_left, front_right, cell.across),
               cell.down);
}

ALWAYS_INLINE float height_in(const Terrain *terrain, TerrainCell cell)
{
    const float *back = &terrain->heights[cell.corner];
    const float *front = back + terrain->columns;
    return bilinear(cell, back[0], back[1], front[0], front[1]);
}

float terrain_height(const Terrain *terrain, float x, float z)
{
    return height_in(terrain, cell_under(terrain, x, z));
}

Vec3 terrain_ground_point(const Terrain *terrain, Vec3 over)
{
    return vec3(over.x, terrain_height(terrain, over.x, over.z), over.z);
}

/* A sphere touches a slope with its side, and so sits higher than on flat ground. */
float terrain_rest_height(const Terrain *terrain, float x, float z, float radius)
{
    const TerrainCell cell = cell_under(terrain, x, z);
    const Vec3 *back = &terrain->normals[cell.corner];
    const Vec3 *front = back + terrain->columns;
    const float upright = bilinear(cell, back[0].y, back[1].y, front[0].y, front[1].y);
    return height_in(terrain, cell) + radius / float_max(upright, 0.5f);
}

Vec3 terrain_normal(const Terrain *terrain, float x, float z)
{
    const TerrainCell cell = cell_under(terrain, x, z);
    const Vec3 *back = &terrain->normals[cell.corner];
    const Vec3 *front = back + terrain->columns;
    return vec3_normalize(vec3_mix(vec3_mix(back[0], back[1], cell.across),
                                   vec3_mix(front[0], front[1], cell.across), cell.down));
}
