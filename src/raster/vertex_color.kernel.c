#include "raster/vertex_color.h"

#include "raster/shader.h"

LANES_INLINE Vec3s plain(const void *uniforms, Fragment fragment)
{
    (void)uniforms;
    return fragment_attribute(fragment, ATTRIBUTE_COLOR);
}

DEFINE_SHADER(shade_plain, plain)

const Material KERNEL(vertex_color_material) = {.shader = shade_plain,
                                                .attributes = 1 << ATTRIBUTE_COLOR};
