#include "format/model/builder.h"

#include <string.h>

#include "base/text.h"
#include "format/model/dedup.h"
#include "format/model/limits.h"
#include "format/model/normals.h"
#include "format/model/triangulate.h"

/* Flat shading would take three for each triangle, but among so many it cannot be seen. */
enum { MOST_VERTICES = MAX_MODEL_VERTICES };

/* Three to a triangle. */
typedef LIST_OF(Corner) Corners;

bool mesh_builder_add_normal(MeshBuilder *draft, Statement *statement, Error *error)
{
    /* What exporters write for the normal of a face that has no area. */
    const bool undefined =
        strstr(text_lower(statement->rest), "nan") || strstr(statement->rest, ".#ind");
    float xyz[3] = {0};
    int count = COUNT_OF(xyz);
    if (!undefined && !statement_take_numbers(statement, xyz, &count, error))
        return false;
    LIST_APPEND(draft->normals, vec3(xyz[0], xyz[1], xyz[2]));
    return true;
}

void mesh_builder_end_face(MeshBuilder *draft, int first, int line)
{
    const Face face = {first, draft->corners.count - first, line};
    if (face.count < 3) {
        draft->corners.count = first;
        return;
    }
    LIST_APPEND(draft->faces, face);
}

/* Positions that no face uses are left out of the box. */
static bool measure(const MeshBuilder *draft, const char *name, Box3 *box, Error *error)
{
    *box = box_empty();
    for (int i = 0; i < draft->faces.count; i++) {
        const Face *face = &draft->faces.items[i];
        for (int j = face->first; j < face->first + face->count; j++) {
            const int position = draft->corners.items[j].position;
            if (position >= draft->positions.count)
                return error_at(error, (SourceLocation){name, face->line},
                                "this face needs %d vertices, and the file has %d", position + 1,
                                draft->positions.count);
            box_include(box, draft->positions.items[position]);
        }
    }
    if (box_is_empty(box))
        box_include(box, vec3(0, 0, 0));
    return true;
}

/* In units that keep areas far from both overflow and underflow, whatever the file's are. */
static Vec3 working_position(const MeshBuilder *draft, const Box3 *box, const Corner *corner)
{
    return vec3_scale(vec3_sub(draft->positions.items[corner->position], box->min),
                      1024 / box_longest_side(box));
}

static bool cut_faces(const MeshBuilder *draft, const char *name, const Box3 *box, Corners *cut,
                      Error *error)
{
    Triangulator cutter = {0};
    bool done = true;
    for (int i = 0; done && i < draft->faces.count; i++) {
        const Face *face = &draft->faces.items[i];
        const Corner *corners = &draft->corners.items[face->first];
        cutter.outline.count = 0;
        for (int j = 0; j < face->count; j++)
            LIST_APPEND(cutter.outline, working_position(draft, box, &corners[j]));
        done = triangulate_polygon(&cutter) ||
               error_at(error, (SourceLocation){name, face->line},
                        "concave faces pass the limit of %d steps to cut up; export triangles",
                        MAX_TRIANGULATION_STEPS);
        for (int j = 0; j < 3 * cutter.facets.count; j++)
            LIST_APPEND(*cut, corners[cutter.facets.items[j / 3].corners[j % 3]]);
    }
    triangulator_release(&cutter);
    return done;
}

static Vec3 stated_normal(const MeshBuilder *draft, const Corner *corner)
{
    const bool stated = corner->normal != NO_INDEX && corner->normal < draft->normals.count;
    return stated ? vec3_normalize(draft->normals.items[corner->normal]) : vec3(0, 0, 0);
}

/* One for each corner. The caller frees them. */
static Vec3 *find_normals(const MeshBuilder *draft, const Box3 *box, const Corners *cut)
{
    Vec3 *points = memory_zeroed(cut->count, sizeof *points);
    Vec3 *normals = memory_zeroed(cut->count, sizeof *normals);
    for (int i = 0; i < cut->count; i++) {
        points[i] = working_position(draft, box, &cut->items[i]);
        normals[i] = stated_normal(draft, &cut->items[i]);
    }
    normals_fill_missing(points, normals, cut->count);
    free(points);
    return normals;
}

/* Colours that were meant to end at 1 may overshoot it a little. */
static void bring_paints_within_one(MeshBuilder *draft)
{
    Box3 range = box_empty();
    for (int i = 0; i < draft->paints.count; i++)
        box_include(&range, draft->paints.items[i].color);
    if (float_max(range.max.x, float_max(range.max.y, range.max.z)) >= 2)
        for (int i = 0; i < draft->paints.count; i++)
            draft->paints.items[i].color = vec3_scale(draft->paints.items[i].color, 1.0f / 255);
}

static ModelVertex vertex_at(const MeshBuilder *draft, const Corner *corner, Vec3 normal)
{
    const Box3 colors = {vec3(0, 0, 0), vec3(1, 1, 1)};
    Paint paint = {0};
    if (corner->position < draft->paints.count)
        paint = draft->paints.items[corner->position];
    if (!paint.given && corner->material != NO_INDEX)
        paint = draft->materials.items[corner->material];
    ModelVertex vertex = {draft->positions.items[corner->position],
                          normal,
                          box_clamp(&colors, paint.color),
                          paint.given,
                          {{0}, {0}}};
    if (corner->position < draft->influences.count)
        vertex.skin = draft->influences.items[corner->position];
    return vertex;
}

static uint32_t rounded_direction(Vec3 v)
{
    return (uint32_t)(v.x * 100 + 128.5f) << 16 | (uint32_t)(v.y * 100 + 128.5f) << 8 |
           (uint32_t)(v.z * 100 + 128.5f);
}

/* Corners that are alike in the first `traits` of position, material and normal share a vertex.
 * Returns false if that makes too many. */
static bool share_vertices(const MeshBuilder *draft, const Corners *cut, const Vec3 *normals,
                           int traits, ModelLod *likeness)
{
    DedupTable vertices = {0};
    likeness->vertices.count = 0;
    LIST_RESIZE(likeness->triangles, cut->count / 3);
    for (int i = 0; i < cut->count && likeness->vertices.count <= MOST_VERTICES; i++) {
        const Corner *corner = &cut->items[i];
        const Label label = {{(uint32_t)corner->position,
                              traits > 1 ? (uint32_t)corner->material : 0,
                              traits > 2 ? rounded_direction(normals[i]) : 0}};
        const int number = dedup_find_or_add(&vertices, label);
        if (number == likeness->vertices.count)
            LIST_APPEND(likeness->vertices, vertex_at(draft, corner, normals[i]));
        likeness->triangles.items[i / 3].corners[i % 3] = number;
    }
    dedup_release(&vertices);
    return likeness->vertices.count <= MOST_VERTICES;
}

bool mesh_builder_finish(MeshBuilder *draft, const char *name, Model *model, Error *error)
{
    Corners cut = {0};
    const bool sound = measure(draft, name, &model->box, error) &&
                       cut_faces(draft, name, &model->box, &cut, error);
    if (sound) {
        Vec3 *normals = find_normals(draft, &model->box, &cut);
        bring_paints_within_one(draft);
        for (int traits = 3; !share_vertices(draft, &cut, normals, traits, model->lods);)
            traits--;
        model->lod_count = 1;
        model->position_count = draft->positions.count;
        free(normals);
    }
    free(cut.items);
    return sound;
}

void mesh_builder_release(MeshBuilder *draft)
{
    free(draft->positions.items);
    free(draft->paints.items);
    free(draft->influences.items);
    free(draft->normals.items);
    free(draft->materials.items);
    free(draft->corners.items);
    free(draft->faces.items);
}
