/* Projects world points to cells, and casts rays through cells. */
#include "app/hud/labels.h"

bool label_locate(const CellProjection *cells, Vec3 point, int width, int *column, int *row)
{
    float x = 0;
    float y = 0;
    if (!camera_world_to_screen(&cells->projection, &cells->view, point, &x, &y))
        return false;
    const float middle = x * (float)cells->columns / (float)cells->view.width;
    *column = (int)floorf(middle + 0.5f - (float)width / 2);
    *row = int_min((int)(y * (float)cells->rows / (float)cells->view.height), cells->rows - 1);
    return true;
}

void label_draw(const CellProjection *cells, TextLayer *layer, Vec3 point, int down,
                TextStyle style, const char *text)
{
    int column = 0;
    int row = 0;
    if (label_locate(cells, point, utf8_columns(text), &column, &row))
        text_layer_write(layer, column, int_clamp(row + down, 0, cells->rows - 1), style, text);
}

static bool locate_whole(const CellProjection *cells, Vec3 point, int down, int width, int *column,
                         int *row)
{
    if (!label_locate(cells, point, width, column, row))
        return false;
    *column = int_max(int_min(*column, cells->columns - width), 0);
    *row = int_clamp(*row + down, 0, cells->rows - 1);
    return true;
}

void label_draw_whole(const CellProjection *cells, TextLayer *layer, Vec3 point, int down,
                      TextStyle style, const char *text)
{
    int column = 0;
    int row = 0;
    if (locate_whole(cells, point, down, utf8_columns(text), &column, &row))
        text_layer_write(layer, column, row, style, text);
}

bool label_covers(const CellProjection *cells, Vec3 point, int down, const char *text,
                  Sphere sphere)
{
    const int width = utf8_columns(text);
    int column = 0;
    int row = 0;
    if (!locate_whole(cells, point, down, width, &column, &row))
        return false;
    const float reach = sphere.radius + cell_world_height(cells, sphere.centre) / 2;
    for (int i = 0; i < width; i++)
        if (pick_ray_distance(cells, column + i, row, sphere.centre) < reach)
            return true;
    return false;
}

void label_draw_name(const CellProjection *cells, TextLayer *layer, Vec3 point, TextStyle style,
                     const char *name)
{
    const int width = utf8_columns(name);
    int column = 0;
    int row = 0;
    if (!locate_whole(cells, point, 0, width, &column, &row))
        return;
    for (int up = 1; up <= 3; up++) {
        if (text_layer_is_clear(layer, column - 1, int_max(row - up, 0), width + 2)) {
            text_layer_write(layer, column, int_max(row - up, 0), style, name);
            return;
        }
    }
}

static float pixel_width(const CellProjection *cells, Vec3 point)
{
    return projection_pixel_size(&cells->projection, point) / (float)cells->view.footprint_pixels;
}

float cell_world_width(const CellProjection *cells, Vec3 point)
{
    return pixel_width(cells, point) * (float)cells->view.width / (float)cells->columns;
}

float cell_world_height(const CellProjection *cells, Vec3 point)
{
    const View *view = &cells->view;
    return pixel_width(cells, point) * view->pixel_aspect * (float)view->height /
           (float)cells->rows;
}

Vec3 label_top_of_head(const CellProjection *cells, const Snapshot *snapshot, int eel)
{
    const Sphere *head = snapshot_eel_spheres(snapshot, eel);
    /* In a small picture a head is drawn larger than life, about three rows tall. */
    const float radius = float_max(head->radius, 1.2f * cell_world_height(cells, head->centre));
    return vec3_add_scaled(head->centre, cells->projection.eye.up, radius);
}

static Basis ray_through(const CellProjection *cells, int column, int row)
{
    const View *view = &cells->view;
    return camera_ray(&cells->projection, view,
                      ((float)column + 0.5f) * (float)view->width / (float)cells->columns,
                      ((float)row + 0.5f) * (float)view->height / (float)cells->rows);
}

float pick_ray_distance(const CellProjection *cells, int column, int row, Vec3 point)
{
    const Basis ray = ray_through(cells, column, row);
    const float along = vec3_dot(vec3_sub(point, ray.origin), ray.forward);
    if (cells->projection.perspective && along < 0)
        return HUGE_VALF;
    return vec3_distance(point, basis_point(&ray, along, 0, 0));
}

/* The slab test: narrows an interval of a ray to the part between 0 and `size` on one axis. */
static void clip_to_slab(float interval[2], float origin, float direction, float size)
{
    if (fabsf(direction) < 1e-3f)
        return;
    const float to_low = -origin / direction;
    const float to_high = (size - origin) / direction;
    interval[0] = float_max(interval[0], float_min(to_low, to_high));
    interval[1] = float_min(interval[1], float_max(to_low, to_high));
}

Vec3 pick_water_point(const CellProjection *cells, const Stage *stage, int column, int row)
{
    const Basis ray = ray_through(cells, column, row);
    const float far = 4 * vec3_length(stage->size);
    float interval[2] = {cells->projection.perspective ? 0 : -far, far};
    clip_to_slab(interval, ray.origin.x, ray.forward.x, stage->size.x);
    clip_to_slab(interval, ray.origin.z, ray.forward.z, stage->size.z);
    /* A click above or below the water still means the column of water that it is in line with. */
    float in_water[2] = {interval[0], interval[1]};
    clip_to_slab(in_water, ray.origin.y, ray.forward.y, stage->surface);
    const float along = clamp((in_water[0] + in_water[1]) / 2, interval[0], interval[1]);
    return stage_clamp_sphere(stage, basis_point(&ray, along, 0, 0), 1);
}
