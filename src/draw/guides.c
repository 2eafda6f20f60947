#include "draw/canvas.h"

void draw_guides(Canvas *canvas)
{
    (void)canvas;
}
