/* The table and the walls. They stay darker than the water, and a small picture has none. */
#include "draw/canvas.h"
#include "draw/solids.h"

static const Vec3 WOOD = {0.46f, 0.27f, 0.14f};
static const Vec3 PLASTER = {0.30f, 0.26f, 0.27f};

static void draw_table(Mesh *mesh, Vec3 low, Vec3 high, float unit)
{
    const float underside = high.y - 2 * unit;
    solid_box(mesh, vec3(low.x, underside, low.z), high, WOOD);
    solid_box(mesh, vec3(low.x + 2 * unit, underside - 4 * unit, low.z + 2 * unit),
              vec3(high.x - 2 * unit, underside, high.z - 2 * unit), vec3_scale(WOOD, 0.5f));
    for (int leg = 0; leg < 4; leg++) {
        const float x = leg & 1 ? high.x - 5 * unit : low.x + 1.5f * unit;
        const float z = leg & 2 ? high.z - 5 * unit : low.z + 1.5f * unit;
        solid_box(mesh, vec3(x, low.y, z), vec3(x + 3.5f * unit, underside, z + 3.5f * unit),
                  vec3_scale(WOOD, 0.65f));
    }
}

void draw_room(Canvas *canvas)
{
    if (canvas->luxury == 0)
        return;
    const Vec3 size = canvas->stage->size;
    const float unit = (size.x + size.z) / 85;
    const float floor = -40 * unit;
    draw_table(&canvas->meshes[SURFACE_TABLE], vec3(-20 * unit, floor, -9 * unit),
               vec3(size.x + 20 * unit, -TANK_FOOT, size.z + 8 * unit), unit);
    /* With its corners swapped a box is inside out, so only the walls beyond the tank are seen. */
    const Vec3 low = vec3(-24 * unit, floor, -10 * unit);
    const Vec3 high = vec3(size.x + 70 * unit, size.y + 90 * unit, size.z + 70 * unit);
    solid_box(&canvas->meshes[SURFACE_WALL], high, low, PLASTER);
}
