/* app/hud/labels.h: how a frame's cells and the tank in it correspond. */
#ifndef EELTANK_APP_HUD_LABELS_H
#define EELTANK_APP_HUD_LABELS_H
#include "draw/camera.h"
#include "term/text_layer.h"

typedef struct {
    View view;
    Lens lens;
    int columns, rows; /* that the picture covers, from the top left; 0 before the first frame */
} Sight;

/* The cell at which text of that width begins, to be centred on the point. False if out of sight.
 */
bool sight_locate(const Sight *sight, Vec3 point, int width, int *column, int *row);
/* Writes the text centred on where the point appears, and `down` rows below that. */
void sight_write(const Sight *sight, Page *page, Vec3 point, int down, Style style,
                 const char *text);
/* Writes a name just above the point, or a little higher to keep clear of other text, or else not
 * at all. */
void sight_label(const Sight *sight, Page *page, Vec3 point, Style style, const char *name);
/* The size of a cell at that point, in world units. */
float sight_cell_width(const Sight *sight, Vec3 point);
float sight_cell_height(const Sight *sight, Vec3 point);
/* How far the line of sight through a cell passes from the point; infinitely, if that is behind. */
float sight_miss(const Sight *sight, int column, int row, Vec3 point);
/* The middle of the water that is seen through a cell, or else the nearest to that. */
Vec3 sight_water_at(const Sight *sight, const Stage *stage, int column, int row);
#endif
