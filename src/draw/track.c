#include "draw/canvas.h"

void draw_track(Canvas *canvas)
{
    (void)canvas;
}
