/* Marks the walkable cells, and groups them into connected regions by flood fill. */
#include "world/crab/navmesh.h"

static const float MAX_SLOPE = 0.75f; /* Rise over run. */
/* A smaller region would trap a crab, so it does not count as walkable. */
enum { MIN_REGION_CELLS = 9, UNCLAIMED = -3 };

static bool is_steep(const Terrain *terrain, int x, int z)
{
    const float *back = &terrain->heights[z * terrain->columns + x];
    const float *front = back + terrain->columns;
    const float across = float_max(fabsf(back[1] - back[0]), fabsf(front[1] - front[0]));
    const float down = float_max(fabsf(front[0] - back[0]), fabsf(front[1] - back[1]));
    return across * across + down * down > MAX_SLOPE * MAX_SLOPE;
}

static void block_around(Navmesh *mesh, int column, int row, int reach)
{
    for (int z = int_max(row - reach, 0); z <= int_min(row + reach, mesh->rows - 1); z++)
        for (int x = int_max(column - reach, 0); x <= int_min(column + reach, mesh->columns - 1);
             x++)
            mesh->terrain_walkable[z * mesh->columns + x] = false;
}

static void mark_walkable_terrain(Navmesh *mesh)
{
    const Vec3 size = mesh->stage->size;
    const int margin = (int)ceilf(mesh->agent_radius);
    for (int z = margin; (float)(z + 1) + mesh->agent_radius <= size.z; z++)
        for (int x = margin; (float)(x + 1) + mesh->agent_radius <= size.x; x++)
            mesh->terrain_walkable[z * mesh->columns + x] = true;
    for (int z = 0; z < mesh->rows; z++)
        for (int x = 0; x < mesh->columns; x++)
            if (is_steep(&mesh->stage->terrain, x, z))
                block_around(mesh, x, z, (int)mesh->agent_radius);
}

Navmesh navmesh_create(const Stage *stage, float agent_radius)
{
    Navmesh mesh = {.stage = stage,
                    .agent_radius = agent_radius,
                    .columns = stage->terrain.columns - 1,
                    .rows = stage->terrain.rows - 1};
    const int count = mesh.columns * mesh.rows;
    mesh.terrain_walkable = memory_zeroed(count, sizeof *mesh.terrain_walkable);
    mesh.region_of = memory_zeroed(count, sizeof *mesh.region_of);
    mesh.region_cells = memory_zeroed(count, sizeof *mesh.region_cells);
    for (int cell = 0; cell < count; cell++)
        mesh.region_of[cell] = NO_REGION;
    mark_walkable_terrain(&mesh);
    return mesh;
}

void navmesh_destroy(Navmesh *mesh)
{
    free(mesh->terrain_walkable);
    free(mesh->region_of);
    free(mesh->region_cells);
    free(mesh->regions.items);
}

static int column_of(const Navmesh *mesh, float x)
{
    return (int)clamp(x, 0, (float)(mesh->columns - 1));
}

static int row_of(const Navmesh *mesh, float z)
{
    return (int)clamp(z, 0, (float)(mesh->rows - 1));
}

int navmesh_cell(const Navmesh *mesh, Vec3 point)
{
    return row_of(mesh, point.z) * mesh->columns + column_of(mesh, point.x);
}

Vec3 navmesh_centre(const Navmesh *mesh, int cell)
{
    const int row = cell / mesh->columns;
    const float x = (float)(cell % mesh->columns) + 0.5f;
    const float z = (float)row + 0.5f;
    return vec3(x, terrain_height(&mesh->stage->terrain, x, z), z);
}

/* The agent counts as a sphere that lies on the sand, so it can pass beneath what is high. */
static void block_sphere(Navmesh *mesh, const Sphere *solid)
{
    const float reach = solid->radius + mesh->agent_radius + 0.5f;
    const Vec3 centre = vec3_add_scaled(solid->centre, VEC3_UP, -mesh->agent_radius / 2);
    for (int z = row_of(mesh, centre.z - reach); z <= row_of(mesh, centre.z + reach); z++) {
        for (int x = column_of(mesh, centre.x - reach); x <= column_of(mesh, centre.x + reach);
             x++) {
            const int cell = z * mesh->columns + x;
            if (mesh->region_of[cell] != NO_REGION &&
                vec3_distance(navmesh_centre(mesh, cell), centre) < reach)
                mesh->region_of[cell] = NO_REGION;
        }
    }
}

/* A breadth-first flood fill from the seed cell. `region_cells` serves as the queue. */
static Region flood_fill(Navmesh *mesh, int seed, int first)
{
    const int steps[] = {-1, 1, -mesh->columns, mesh->columns};
    int end = first;
    mesh->region_cells[end++] = seed;
    mesh->region_of[seed] = mesh->regions.count;
    for (int next = first; next < end; next++) {
        for (int i = 0; i < COUNT_OF(steps); i++) {
            const int cell = mesh->region_cells[next] + steps[i];
            if (mesh->region_of[cell] == UNCLAIMED) {
                mesh->region_of[cell] = mesh->regions.count;
                mesh->region_cells[end++] = cell;
            }
        }
    }
    return (Region){first, end - first};
}

static void find_regions(Navmesh *mesh)
{
    int claimed = 0;
    mesh->regions.count = 0;
    for (int cell = 0; cell < mesh->columns * mesh->rows; cell++) {
        if (mesh->region_of[cell] != UNCLAIMED)
            continue;
        const Region region = flood_fill(mesh, cell, claimed);
        if (region.count >= MIN_REGION_CELLS) {
            LIST_APPEND(mesh->regions, region);
            claimed += region.count;
        } else {
            for (int i = 0; i < region.count; i++)
                mesh->region_of[mesh->region_cells[region.first + i]] = NO_REGION;
        }
    }
}

void navmesh_set_obstacles(Navmesh *mesh, const Sphere *solids, int solid_count)
{
    for (int cell = 0; cell < mesh->columns * mesh->rows; cell++)
        mesh->region_of[cell] = mesh->terrain_walkable[cell] ? UNCLAIMED : NO_REGION;
    for (int i = 0; i < solid_count; i++)
        block_sphere(mesh, &solids[i]);
    find_regions(mesh);
}

int navmesh_region(const Navmesh *mesh, Vec3 point)
{
    return mesh->region_of[navmesh_cell(mesh, point)];
}

int navmesh_largest_region(const Navmesh *mesh)
{
    const Region *regions = mesh->regions.items;
    int largest = NO_REGION;
    for (int i = 0; i < mesh->regions.count; i++)
        if (largest == NO_REGION || regions[i].count > regions[largest].count)
            largest = i;
    return largest;
}

Vec3 navmesh_random_point(const Navmesh *mesh, int region, Rng *rng)
{
    const Region *within = &mesh->regions.items[region];
    const int member = within->first + (int)(rng_next(rng) % (uint32_t)within->count);
    const Vec3 offset = rng_in_box(rng, vec3(-0.4f, 0, -0.4f), vec3(0.4f, 0, 0.4f));
    const Vec3 centre = navmesh_centre(mesh, mesh->region_cells[member]);
    return terrain_ground_point(&mesh->stage->terrain, vec3_add(centre, offset));
}

static bool is_within(const Navmesh *mesh, int cell, int region)
{
    const int found = mesh->region_of[cell];
    return found != NO_REGION && (found == region || region == ANY_REGION);
}

bool navmesh_snap(const Navmesh *mesh, int region, float reach, Vec3 *point)
{
    const Vec3 at = *point;
    if (is_within(mesh, navmesh_cell(mesh, at), region)) {
        point->y = terrain_height(&mesh->stage->terrain, at.x, at.z);
        return true;
    }
    int nearest = NOT_FOUND;
    /* The square that is searched shrinks with each cell that is found. */
    for (int z = row_of(mesh, at.z - reach); z <= row_of(mesh, at.z + reach); z++) {
        for (int x = column_of(mesh, at.x - reach); x <= column_of(mesh, at.x + reach); x++) {
            if (!is_within(mesh, z * mesh->columns + x, region))
                continue;
            const float distance = vec3_distance(vec3((float)x + 0.5f, at.y, (float)z + 0.5f), at);
            if (distance < reach) {
                reach = distance;
                nearest = z * mesh->columns + x;
            }
        }
    }
    if (nearest != NOT_FOUND)
        *point = navmesh_centre(mesh, nearest);
    return nearest != NOT_FOUND;
}

/* Grid traversal (DDA): visits each cell that the line crosses, by stepping over whichever edge
 * comes first. */
bool navmesh_line_of_sight(const Navmesh *mesh, Vec3 from, Vec3 to)
{
    const Vec3 line = vec3_sub(to, from);
    int columns_left = abs(column_of(mesh, to.x) - column_of(mesh, from.x));
    int rows_left = abs(row_of(mesh, to.z) - row_of(mesh, from.z));
    float to_column = line.x > 0 ? 1 - fract(from.x) : fract(from.x);
    float to_row = line.z > 0 ? 1 - fract(from.z) : fract(from.z);
    for (int cell = navmesh_cell(mesh, from); mesh->region_of[cell] != NO_REGION;) {
        if (columns_left == 0 && rows_left == 0)
            return true;
        const bool column_first = to_column * fabsf(line.z) < to_row * fabsf(line.x);
        if (rows_left == 0 || (columns_left > 0 && column_first)) {
            cell += line.x > 0 ? 1 : -1;
            to_column++;
            columns_left--;
        } else {
            cell += line.z > 0 ? mesh->columns : -mesh->columns;
            to_row++;
            rows_left--;
        }
    }
    return false;
}
