#include "draw/sculpture.h"

#include "draw/solids.h"

void sculpture_add(const Canvas *canvas, int model, double seconds, Vec3 color, float spot,
                   Mesh *mesh)
{
    (void)canvas, (void)model, (void)seconds, (void)spot;
    solid_box(mesh, vec3(-0.5f, -0.2f, -0.1f), vec3(0.5f, 0.2f, 0.1f), color);
}
