/* Decides what is in another lane, and moves its triangles to the dim material. */
#include "draw/lane_cue.h"

#include "world/coil/lanes.h"

bool shows_lanes(const Snapshot *snapshot, const View *view)
{
    return snapshot->match.lanes && view->depth_cues && view->followed_eel < snapshot->eels.count;
}

bool in_other_lane(const Stage *stage, const Snapshot *snapshot, const View *view, Vec3 point)
{
    return shows_lanes(snapshot, view) &&
           lane_at(stage, point.y) != snapshot->eels.items[view->followed_eel].lane;
}

MeshMark lane_cue_begin(const DrawContext *frame)
{
    const Mesh *mesh = &frame->meshes[MATERIAL_PREY];
    return (MeshMark){mesh->vertex_count, mesh->triangles.count};
}

void lane_cue_end(DrawContext *frame, MeshMark mark, Vec3 centre)
{
    if (!in_other_lane(frame->stage, frame->snapshot, frame->view, centre))
        return;
    Mesh *bright = &frame->meshes[MATERIAL_PREY];
    Mesh *dim = &frame->meshes[MATERIAL_OTHER_LANE];
    Vec3 *const *of = bright->attributes;
    const int shift = dim->vertex_count - mark.vertex;
    for (int i = mark.vertex; i < bright->vertex_count; i++)
        mesh_add_vertex(dim,
                        &(Vertex){vec3_mix(centre, of[ATTRIBUTE_POSITION][i], OTHER_LANE_SCALE),
                                  of[ATTRIBUTE_COLOR][i], of[ATTRIBUTE_NORMAL][i],
                                  of[ATTRIBUTE_TEXCOORD][i]});
    mesh_copy_triangles(dim, bright, mark.triangle, bright->triangles.count - mark.triangle, shift);
    bright->vertex_count = mark.vertex;
    bright->triangles.count = mark.triangle;
}
