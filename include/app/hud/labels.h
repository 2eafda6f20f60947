/* app/hud/labels.h: how a frame's cells and the tank in it correspond. */
#ifndef EELTANK_APP_HUD_LABELS_H
#define EELTANK_APP_HUD_LABELS_H
#include "draw/camera.h"
#include "term/text_layer.h"

typedef struct {
    View view;
    Projection projection;
    int columns, rows; /* that the picture covers, from the top left; 0 before the first frame */
} CellProjection;

/* The cell at which text of that width begins, to be centred on the point. False if out of sight.
 */
bool label_locate(const CellProjection *cells, Vec3 point, int width, int *column, int *row);
/* Writes the text centred on where the point appears, and `down` rows below that. */
void label_draw(const CellProjection *cells, TextLayer *layer, Vec3 point, int down, Style style,
                const char *text);
/* Writes a name just above the point, or a little higher to keep clear of other text, or else not
 * at all. */
void label_draw_name(const CellProjection *cells, TextLayer *layer, Vec3 point, Style style,
                     const char *name);
/* The size of a cell at that point, in world units. */
float cell_world_width(const CellProjection *cells, Vec3 point);
float cell_world_height(const CellProjection *cells, Vec3 point);
/* How far the line of sight through a cell passes from the point; infinitely, if that is behind. */
float pick_ray_distance(const CellProjection *cells, int column, int row, Vec3 point);
/* The middle of the water that is seen through a cell, or else the nearest to that. */
Vec3 pick_water_point(const CellProjection *cells, const Stage *stage, int column, int row);
#endif
