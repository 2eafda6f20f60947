/* app/hud/labels.h: converts between world space and terminal cells: world to screen for labels,
 * and screen to world (ray casting) for mouse picking. */
#ifndef EELTANK_APP_HUD_LABELS_H
#define EELTANK_APP_HUD_LABELS_H
#include "draw/camera.h"
#include "term/text_layer.h"

/* The camera of one frame, and the cells that the frame covers from the top left corner. */
typedef struct {
    View view;
    Projection projection;
    int columns, rows; /* The picture's size in cells; 0 before the first frame. */
} CellProjection;

/* Finds the first cell of a text of `width` columns that is centred on the point. Returns false if
 * the point is off screen. */
bool label_locate(const CellProjection *cells, Vec3 point, int width, int *column, int *row);
/* Draws the text centred on the point, and `down` rows below it. */
void label_draw(const CellProjection *cells, TextLayer *layer, Vec3 point, int down,
                TextStyle style, const char *text);
/* Draws the same, but moves the text sideways so that none of it is clipped. */
void label_draw_whole(const CellProjection *cells, TextLayer *layer, Vec3 point, int down,
                      TextStyle style, const char *text);
/* Returns whether label_draw_whole() would cover a part of the sphere. */
bool label_covers(const CellProjection *cells, Vec3 point, int down, const char *text,
                  Sphere sphere);
/* Draws a name just above the point, or a little higher to avoid other text, or else not at all. */
void label_draw_name(const CellProjection *cells, TextLayer *layer, Vec3 point, TextStyle style,
                     const char *name);
/* These return the size of a cell at the depth of that point, in world units. */
float cell_world_width(const CellProjection *cells, Vec3 point);
float cell_world_height(const CellProjection *cells, Vec3 point);
/* Returns the point that a label must be above to leave an eel's head in sight. */
Vec3 label_top_of_head(const CellProjection *cells, const Snapshot *snapshot, int eel);
/* Returns the distance from the point to the ray through a cell; infinity if it is behind the
 * eye. */
float pick_ray_distance(const CellProjection *cells, int column, int row, Vec3 point);
/* Returns the middle of the water along the ray through a cell, or else the nearest point to it. */
Vec3 pick_water_point(const CellProjection *cells, const Stage *stage, int column, int row);
#endif
