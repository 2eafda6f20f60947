/* format/model/builder.h: the mesh builder that the OBJ and IQE readers share. It collects polygons
 * as a file gives them, and turns them into an indexed triangle mesh. */
#ifndef EELTANK_FORMAT_MODEL_BUILDER_H
#define EELTANK_FORMAT_MODEL_BUILDER_H
#include "format/model/materials.h"
#include "format/model/tokens.h"
#include "world/model/model.h"

enum { NO_INDEX = -1 };

/* One corner of a face, as indices into the builder's lists and its materials. All but `position`
 * may be NO_INDEX. */
typedef struct {
    int position, normal, texcoord, material;
} FaceCorner;

/* A polygon: a range of the builder's corners, anticlockwise from the front, and its line in the
 * file. */
typedef struct {
    int first, count, line;
} ModelFace;

/* A builder is empty when all but `set` is zero. A face may be added before the vertices that it
 * refers to. `colors` and the skin weights run parallel to `positions`, but may be shorter. */
typedef struct {
    const MaterialSet *set; /* Its materials colour the corners whose position has no colour. */
    LIST_OF(Vec3) positions;
    LIST_OF(Vec3) remainders; /* What each position lost in being rounded to floats. */
    Vec3 origin; /* mesh_builder_finish() subtracts this from a model that is far from its own. */
    LIST_OF(TexCoord) texcoords; /* As the file gives them. */
    bool v_points_up;            /* The file counts v from the bottom of an image. */
    LIST_OF(FileColor) colors;   /* Channels go up to 1, or up to 255. */
    LIST_OF(SkinWeights) skins;
    LIST_OF(Vec3) normals; /* They need not be unit length. A zero normal is computed. */
    LIST_OF(FaceCorner) corners;
    LIST_OF(ModelFace) faces;
} MeshBuilder;

/* Parses the numbers of a statement as statement_take_numbers() does, into a zeroed array of at
 * least three, and appends those three as a position. */
bool mesh_builder_add_position(MeshBuilder *builder, Statement *statement, float *numbers,
                               int *count, Error *error);
/* Parses a `vt` statement and appends its coordinates. */
bool mesh_builder_add_texcoord(MeshBuilder *builder, Statement *statement, Error *error);
/* Parses a `vn` statement and appends its normal. */
bool mesh_builder_add_normal(MeshBuilder *builder, Statement *statement, Error *error);
/* Makes a face of the corners from index `first` on. Fewer than three corners are dropped. */
void mesh_builder_end_face(MeshBuilder *builder, int first, int line);

/* Triangulates the faces, computes missing normals, and sets the model's bounding box, materials
 * and most detailed mesh. `name` is the file's name, for error messages. */
bool mesh_builder_finish(MeshBuilder *builder, const char *name, Model *model, Error *error);
void mesh_builder_release(MeshBuilder *builder);

/* Replaces each zero normal with one that is smooth, except at sharp creases. Both arrays have
 * `count` items, three for each triangle. Coordinates must run from 0 to about 1000. */
void normals_fill_missing(const Vec3 *points, Vec3 *normals, int count);
#endif
