#include "draw/canvas.h"

void draw_ornaments(Canvas *canvas)
{
    (void)canvas;
}
