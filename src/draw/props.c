#include "draw/canvas.h"

void draw_props(Canvas *canvas)
{
    (void)canvas;
}
