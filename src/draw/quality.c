/* Chooses the look of a picture from its size. */
#include "draw/quality.h"

#include "world/mode/mode.h"

/* Quality is 0 and 1 at these heights of the picture, in footprints. */
static const float LOWEST_QUALITY_SIZE = 60, FULL_QUALITY_SIZE = 500;

/* Returns the picture's height in footprints, or less if it is narrow. */
static float picture_size(const View *view)
{
    const float rows = (float)view->height * view->pixel_aspect;
    return float_min(rows, 0.7f * (float)view->width) / (float)view->footprint_pixels;
}

/* Returns the size of the picture whose look this one takes. */
static float apparent_size(const View *view)
{
    const float size = picture_size(view);
    return view->detail == DETAIL_HIGH  ? float_max(size, FULL_QUALITY_SIZE)
           : view->detail == DETAIL_LOW ? float_min(size, LOWEST_QUALITY_SIZE)
                                        : size;
}

float view_quality(const View *view)
{
    return sqrtf(clamp((apparent_size(view) - LOWEST_QUALITY_SIZE) /
                           (FULL_QUALITY_SIZE - LOWEST_QUALITY_SIZE),
                       0, 1));
}

float view_declutter(const Stage *stage, const View *view)
{
    const bool busy = stage_rules(stage)->ambient || stage_has_track(stage);
    return busy && !view->gizmos ? smoothstep(0.6f, 0.05f, view_quality(view)) : 0;
}

int view_apparent_columns(const View *view)
{
    const int footprints = view->width / view->footprint_pixels;
    return int_max((int)((float)footprints * (apparent_size(view) / picture_size(view))), 1);
}
