/* draw/camera.h: where the picture is taken from. */
#ifndef EELTANK_DRAW_CAMERA_H
#define EELTANK_DRAW_CAMERA_H
#include "draw/view.h"
#include "raster/projection.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* From 0 in a small terminal, where the tank must fill the picture and only the game is shown,
 * to 1 in a film, which has room for the room and for fine detail. */
float view_quality(const View *view);
/* Where the isometric or the free camera stands and faces. It is never in the sand. */
Basis camera_basis(const Stage *stage, const Camera *camera);
/* Its pixel size is that of the view's spots. With no eel to follow, chase and eye are free, or
 * at a race go with the leaders. */
Projection camera_projection(const Stage *stage, const Snapshot *snapshot, const View *view);
/* Where a point appears: x and y in pixels from the top left. False if it is out of sight. */
bool camera_world_to_screen(const Projection *projection, const View *view, Vec3 point, float *x,
                            float *y);
/* The reverse: the line of sight through that point of the picture. */
Basis camera_ray(const Projection *projection, const View *view, float x, float y);
#endif
