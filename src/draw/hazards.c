#include "draw/canvas.h"

void draw_hazards(Canvas *canvas)
{
    (void)canvas;
}
