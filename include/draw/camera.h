/* draw/camera.h: a frame's projection, and conversions between the world and the screen. */
#ifndef EELTANK_DRAW_CAMERA_H
#define EELTANK_DRAW_CAMERA_H
#include "draw/view.h"
#include "raster/framebuffer.h"
#include "raster/projection.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Returns the view and projection for a frame. Its pixel size is that of a footprint (see
 * View.footprint_pixels). With no eel to follow, the chase and eye cameras act as the free one, or
 * in a race follow the leaders. */
Projection camera_projection(const Stage *stage, const Snapshot *snapshot, const View *view);
/* Makes the picture's depth linear in distance, over two diagonals of the tank. They start at a
 * perspective camera, and are centred on the tank for an isometric one. */
void camera_linearize_depth(const Stage *stage, const Projection *projection, Framebuffer *picture);
/* Returns, as x and y, the width and height that the picture spans at that point's distance. */
Vec3 camera_extent(const Projection *projection, Vec3 point);
/* Projects a point to x and y, in pixels from the top left. Returns false if it is outside the view
 * frustum. */
bool camera_world_to_screen(const Projection *projection, const View *view, Vec3 point, float *x,
                            float *y);
/* Returns the picking ray through that point of the picture, as an origin and a forward
 * direction. */
Basis camera_ray(const Projection *projection, const View *view, float x, float y);
#endif
