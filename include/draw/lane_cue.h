/* draw/lane_cue.h: dims whatever is outside the player's lane, so that all that is bright can be
 * caught or can hurt. */
#ifndef EELTANK_DRAW_LANE_CUE_H
#define EELTANK_DRAW_LANE_CUE_H
#include "draw/frame.h"

/* Things in another lane are drawn at this fraction of their size. */
#define OTHER_LANE_SCALE 0.75f

/* The end of the prey material's mesh, at some moment while it is built. */
typedef struct {
    int vertex, triangle;
} MeshMark;

/* Returns whether a player is watching an eel that swims in lanes. */
bool shows_lanes(const Snapshot *snapshot, const View *view);
/* Returns whether the point is outside that eel's lane. It is false unless shows_lanes(). */
bool in_other_lane(const Stage *stage, const Snapshot *snapshot, const View *view, Vec3 point);

/* These go before and after the code that adds one thing to the prey material's mesh. If `centre`
 * is in another lane, the thing is shrunk about it and moved to MATERIAL_OTHER_LANE. */
MeshMark lane_cue_begin(const DrawContext *frame);
void lane_cue_end(DrawContext *frame, MeshMark mark, Vec3 centre);
#endif
