#include "app/command/test_card.h"

#include "base/vec3.h"

static Vec3 ramp(int band, float along)
{
    const float hue = TAU * along;
    switch (band) {
    case 0:
        return vec3(0.5f + cosine(hue), 0.5f + cosine(hue - TAU / 3), 0.5f + cosine(hue + TAU / 3));
    case 1:
        return vec3(along, along, along);
    case 2:
        return vec3_mix(vec3_rgb(0x020a3c), vec3_rgb(0x0a6bb0), along);
    default:
        return vec3_mix(vec3_rgb(0x3c3a28), vec3_rgb(0xe6d296), along);
    }
}

static int byte_of(float channel)
{
    return (int)lrintf(255 * clamp(channel, 0, 1));
}

void test_card_draw(Framebuffer *card, int width, int height, float pixel_aspect)
{
    framebuffer_resize(card, width, height, FRAMEBUFFER_COLOR);
    const float radius = 0.38f * float_min((float)width, (float)height * pixel_aspect);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Vec3 from_centre = vec3((float)(2 * x + 1 - width) / 2,
                                          (float)(2 * y + 1 - height) / 2 * pixel_aspect, 0);
            const float ring =
                clamp(0.12f * radius + 0.5f - fabsf(vec3_length(from_centre) - radius), 0, 1);
            const Vec3 color =
                vec3_mix(ramp(4 * y / height, (float)x / (float)width), vec3(1, 1, 1), ring);
            card->pixels[y * width + x] =
                pixel_of(byte_of(color.x), byte_of(color.y), byte_of(color.z)) |
                (Pixel)byte_of(ring) << 24;
        }
    }
}
