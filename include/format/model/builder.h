/* format/model/builder.h: a model's surface as a file gives it, whatever the format. */
#ifndef EELTANK_FORMAT_MODEL_BUILDER_H
#define EELTANK_FORMAT_MODEL_BUILDER_H
#include "format/model/tokens.h"
#include "world/model/model.h"

enum { NO_INDEX = -1 };

/* A colour, if one is given. */
typedef struct {
    Vec3 color;
    bool given;
} Paint;

/* Places in a draft's lists. A normal or a material may be NO_INDEX. */
typedef struct {
    int position, normal, material;
} Corner;

/* A run of corners, anticlockwise from the front. */
typedef struct {
    int first, count, line;
} Face;

/* Zeroed, it is empty. A face may come before what it refers to. */
typedef struct {
    LIST_OF(Vec3) positions;
    LIST_OF(Paint) paints;           /* of the first so many positions; up to 1, or up to 255 */
    LIST_OF(SkinWeights) influences; /* likewise */
    LIST_OF(Vec3) normals;           /* of any length; where one has none, it is worked out */
    LIST_OF(Paint) materials;        /* for corners whose positions have no paint */
    LIST_OF(Corner) corners;
    LIST_OF(Face) faces;
} MeshBuilder;

bool mesh_builder_add_normal(MeshBuilder *draft, Statement *statement, Error *error);
/* Of the corners from `first` on. Fewer than three make a line or a point, which is dropped. */
void mesh_builder_end_face(MeshBuilder *draft, int first, int line);

/* Gives the model its exact likeness and its box. `name` is the file's, for errors. */
bool mesh_builder_finish(MeshBuilder *draft, const char *name, Model *model, Error *error);
void mesh_builder_release(MeshBuilder *draft);
#endif
