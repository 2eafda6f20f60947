/* The unlit vertex-colour shader: the smallest example of a kernel file that defines a Shader. */
#include "raster/vertex_color.h"

#include "raster/shader.h"

LANES_INLINE Vec3s vertex_color(const void *uniforms, Fragment fragment)
{
    (void)uniforms;
    return fragment_attribute(fragment, ATTRIBUTE_COLOR);
}

DEFINE_SHADER(shade_vertex_color, vertex_color)

const Material KERNEL(vertex_color_material) = {.shader = shade_vertex_color,
                                                .attributes = 1 << ATTRIBUTE_COLOR};
