#include "draw/canvas.h"

void draw_crabs(Canvas *canvas)
{
    (void)canvas;
}
