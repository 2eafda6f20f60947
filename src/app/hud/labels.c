#include "app/hud/labels.h"

bool label_locate(const CellProjection *sight, Vec3 point, int width, int *column, int *row)
{
    float x = 0;
    float y = 0;
    if (!camera_world_to_screen(&sight->projection, &sight->view, point, &x, &y))
        return false;
    const float middle = x * (float)sight->columns / (float)sight->view.width;
    *column = (int)floorf(middle + 0.5f - (float)width / 2);
    *row = int_min((int)(y * (float)sight->rows / (float)sight->view.height), sight->rows - 1);
    return true;
}

void label_draw(const CellProjection *sight, TextLayer *page, Vec3 point, int down, Style style,
                const char *text)
{
    int column = 0;
    int row = 0;
    if (label_locate(sight, point, text_width(text), &column, &row))
        text_layer_write(page, column, int_clamp(row + down, 0, sight->rows - 1), style, text);
}

void label_draw_name(const CellProjection *sight, TextLayer *page, Vec3 point, Style style,
                     const char *name)
{
    const int width = text_width(name);
    int column = 0;
    int row = 0;
    if (!label_locate(sight, point, width, &column, &row))
        return;
    for (int up = 1; up <= 3; up++) {
        if (text_layer_is_clear(page, column - 1, int_max(row - up, 0), width + 2)) {
            text_layer_write(page, column, int_max(row - up, 0), style, name);
            return;
        }
    }
}

static float pixel_width(const CellProjection *sight, Vec3 point)
{
    return projection_pixel_size(&sight->projection, point) / (float)sight->view.footprint_pixels;
}

float cell_world_width(const CellProjection *sight, Vec3 point)
{
    return pixel_width(sight, point) * (float)sight->view.width / (float)sight->columns;
}

float cell_world_height(const CellProjection *sight, Vec3 point)
{
    const View *view = &sight->view;
    return pixel_width(sight, point) * view->pixel_aspect * (float)view->height /
           (float)sight->rows;
}

static Basis ray_through(const CellProjection *sight, int column, int row)
{
    const View *view = &sight->view;
    return camera_ray(&sight->projection, view,
                      ((float)column + 0.5f) * (float)view->width / (float)sight->columns,
                      ((float)row + 0.5f) * (float)view->height / (float)sight->rows);
}

float pick_ray_distance(const CellProjection *sight, int column, int row, Vec3 point)
{
    const Basis ray = ray_through(sight, column, row);
    const float along = vec3_dot(vec3_sub(point, ray.origin), ray.forward);
    if (sight->projection.perspective && along < 0)
        return HUGE_VALF;
    return vec3_distance(point, basis_point(&ray, along, 0, 0));
}

/* Narrows a stretch of a ray to the part that lies between 0 and `size` on one axis. */
static void clip_stretch(float stretch[2], float origin, float direction, float size)
{
    if (fabsf(direction) < 1e-3f)
        return;
    const float to_low = -origin / direction;
    const float to_high = (size - origin) / direction;
    stretch[0] = float_max(stretch[0], float_min(to_low, to_high));
    stretch[1] = float_min(stretch[1], float_max(to_low, to_high));
}

Vec3 pick_water_point(const CellProjection *sight, const Stage *stage, int column, int row)
{
    const Basis ray = ray_through(sight, column, row);
    const float far = 4 * vec3_length(stage->size);
    float stretch[2] = {sight->projection.perspective ? 0 : -far, far};
    clip_stretch(stretch, ray.origin.x, ray.forward.x, stage->size.x);
    clip_stretch(stretch, ray.origin.z, ray.forward.z, stage->size.z);
    /* A click above or below the water still means the column of water that it is in line with. */
    float wet[2] = {stretch[0], stretch[1]};
    clip_stretch(wet, ray.origin.y, ray.forward.y, stage->surface);
    const float along = clamp((wet[0] + wet[1]) / 2, stretch[0], stretch[1]);
    return stage_clamp_sphere(stage, basis_point(&ray, along, 0, 0), 1);
}
