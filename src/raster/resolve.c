/* The supersampling resolve: a box filter averages a finished tile's samples into the framebuffer's
 * pixels. The reference has one sample in each pixel, and so has no such step. */
#include <string.h>

#include "pipeline.h"

/* With one sample to a pixel, resolving only copies the tile's strips to the plane's rows.
 * `to_tile` copies the other way. */
static inline void copy_samples(const Tile *tile, void *samples, void *plane, int plane_width,
                                bool to_tile)
{
    const size_t size = sizeof(Pixel); /* A depth has the same size. */
    const int width = tile->box.right - tile->box.left;
    for (int y = tile->box.top; y < tile->box.bottom; y++) {
        char *strip = (char *)samples + (size_t)tile_offset(0, y - tile->box.top) * size;
        char *row = (char *)plane + (size_t)(y * plane_width + tile->box.left) * size;
        int left = width;
        for (; left >= STRIP_WIDTH; left -= STRIP_WIDTH) {
            memcpy(to_tile ? strip : row, to_tile ? row : strip, STRIP_WIDTH * size);
            row += STRIP_WIDTH * size;
            strip += STRIP_SIZE * size;
        }
        if (left > 0)
            memcpy(to_tile ? strip : row, to_tile ? row : strip, (size_t)left * size);
    }
}

/* Averages one pixel's samples. The four channels are summed at once, each in 16 bits of one 64-bit
 * integer (SIMD within a register). */
static inline Pixel average(const Tile *tile, int left, int top, int samples)
{
    uint64_t sums = 0;
    for (int x = left; x < left + samples; x++) {
        const Pixel *sample = &tile->colors[tile_offset(x, top)];
        for (int y = 0; y < samples; y++, sample += STRIP_WIDTH)
            sums += (*sample | (uint64_t)*sample << 24) & UINT64_C(0x00ff00ff00ff00ff);
    }
    const uint32_t count = (uint32_t)(samples * samples);
    const uint32_t blue = ((uint16_t)sums + count / 2) / count;
    const uint32_t red = ((uint16_t)(sums >> 16) + count / 2) / count;
    const uint32_t green = ((uint16_t)(sums >> 32) + count / 2) / count;
    const uint32_t importance = ((uint16_t)(sums >> 48) + count / 2) / count;
    return importance << 24 | red << 16 | green << 8 | blue;
}

static inline void average_samples(const Tile *tile, Framebuffer *target, int samples)
{
    const SampleBox box = tile->box;
    for (int y = box.top; y < box.bottom; y += samples) {
        Pixel *to = &target->pixels[y / samples * target->width + box.left / samples];
        for (int x = 0; x < box.right - box.left; x += samples)
            *to++ = average(tile, x, y - box.top, samples);
    }
}

/* A pixel's depth is that of its middle sample. An overlay changes it only where it is nearer. */
static void pick_depths(const Tile *tile, Framebuffer *target, int samples, bool overlay)
{
    const SampleBox box = tile->box;
    for (int y = box.top + samples / 2; y < box.bottom; y += samples)
        for (int x = box.left + samples / 2; x < box.right; x += samples) {
            float *to = &target->depth[y / samples * target->width + x / samples];
            const float depth = tile->depths[tile_offset(x - box.left, y - box.top)];
            *to = overlay ? float_min(*to, depth) : depth;
        }
}

void resolve_depths(const RasterFrame *frame, Tile *tile)
{
    Framebuffer *target = frame->pass.target;
    const int samples = frame->pass.samples;
    if (target->depth && samples == 1 && !frame->pass.overlay)
        copy_samples(tile, tile->depths, target->depth, target->width, false);
    else if (target->depth)
        pick_depths(tile, target, samples, frame->pass.overlay);
}

void resolve_colors(const RasterFrame *frame, Tile *tile)
{
    Framebuffer *target = frame->pass.target;
    const int samples = frame->pass.samples;
    if (!target->pixels)
        return;
    /* The usual counts are constants, so the compiler can unroll the loops and avoid the
     * division. */
    if (samples == 1)
        copy_samples(tile, tile->colors, target->pixels, target->width, false);
    else if (samples == 2)
        average_samples(tile, target, 2);
    else if (samples == 3)
        average_samples(tile, target, 3);
    else
        average_samples(tile, target, samples);
}

void tile_load(const RasterFrame *frame, Tile *tile)
{
    const Framebuffer *target = frame->pass.target;
    const int samples = frame->pass.samples;
    const SampleBox box = tile->box;
    if (samples == 1) {
        copy_samples(tile, tile->colors, target->pixels, target->width, true);
        return;
    }
    for (int y = box.top; y < box.bottom; y++) {
        const Pixel *pixel = &target->pixels[y / samples * target->width + box.left / samples];
        for (int x = 0; x < box.right - box.left; pixel++)
            for (const int end = x + samples; x < end; x++)
                tile->colors[tile_offset(x, y - box.top)] = *pixel;
    }
}
