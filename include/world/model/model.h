/* world/model/model.h: a mesh loaded from a file, with its levels of detail and its skeletal
 * animation.
 *
 * It is all plain lists of plain data, in the file's own axes and units. */
#ifndef EELTANK_WORLD_MODEL_MODEL_H
#define EELTANK_WORLD_MODEL_MODEL_H
#include <stdint.h>

#include "base/box.h"
#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/transform.h"

enum { MAX_JOINTS = 1024, MAX_INFLUENCES = 4, MAX_MODEL_LODS = 7, ANIMATION_NAME_SIZE = 32 };
/* The last two limit a scene's models together. */
enum { MAX_TEXTURE_SIDE = 8192, MAX_TEXELS = 8192 * 8192, MAX_TEXTURES = 1024 };
enum { NO_TEXTURE = -1 };

/* An RGBA image with 8 bits a channel, top row first. Its colours are display (sRGB) values, and
 * are not premultiplied by alpha. */
typedef struct {
    int width, height;
    Bytes rgba;
} ModelTexture;

/* A surface's colour is its vertices' colour times its texture's, and its alpha is `opacity` times
 * its texture's. */
typedef struct {
    float opacity; /* From 0 to 1. */
    int texture;   /* An index into the model's textures, or NO_TEXTURE. */
} ModelMaterial;

/* (0, 0) is a texture's top left corner, and (1, 1) its bottom right. Beyond them it repeats. */
typedef struct {
    float u, v;
} TexCoord;

/* The joints that move a vertex, the strongest first. The weights sum to 1, or are all 0. */
typedef struct {
    uint16_t joints[MAX_INFLUENCES];
    float weights[MAX_INFLUENCES];
} SkinWeights;

typedef struct {
    Vec3 position, normal, color;
    bool colored; /* If false, the scene chooses the colour. */
    SkinWeights skin;
    TexCoord uv;
} ModelVertex;

/* Vertex indices, anticlockwise as seen from the front. */
typedef struct {
    int corners[3];
    int material; /* See model_material(). */
} ModelTriangle;

/* One level of detail (LOD). It has no feature finer than `cell_size`, which is a fraction of
 * the model's longest side. */
typedef struct {
    float cell_size;
    LIST_OF(ModelVertex) vertices;
    LIST_OF(ModelTriangle) triangles;
} ModelLod;

typedef struct {
    char name[ANIMATION_NAME_SIZE]; /* In lower case. */
    int first_frame, frame_count;
    float frame_rate;
    bool loops; /* If false, it plays forward and then backward. */
} Animation;

typedef struct {
    int position_count;            /* The number of positions in the file. */
    ModelLod lods[MAX_MODEL_LODS]; /* The first is exact, and each next one is coarser. */
    int lod_count;
    Box3 box; /* The bounding box in the bind pose. */
    bool z_is_up;

    LIST_OF(ModelMaterial) materials; /* It is empty if all are opaque and have no texture. */
    LIST_OF(ModelTexture) textures;

    /* Loading sets these two, and recordings leave them out. */
    LIST_OF(Error) warnings; /* What could not be used, such as a missing texture. */
    /* The paths of the material files and textures that were read or looked for. Each ends in a
     * NUL. */
    Bytes dependencies;

    int joint_count;
    LIST_OF(Animation) animations;
    /* Transforms from the bind pose, indexed by frame * joint_count + joint. */
    LIST_OF(Transform) skin_transforms;

    /* A stage sets these two in its own copy, as its scene directs. */
    /* This centres the model, with its front toward +x, its top toward +y, and a longest side of
     * 1. */
    Transform fit;
    int current_animation; /* An index into `animations`, if there are any. */
} Model;

/* An instant of an animation: the joints' transforms in two frames, and the fraction `t` of the
 * way between them. In the bind pose, both pointers are NULL. */
typedef struct {
    const Transform *from, *to;
    float t;
} ModelPose;

/* Returns a deep copy, which the caller destroys. */
Model *model_copy(const Model *model);
/* `model` may be NULL. */
void model_destroy(Model *model);

/* Returns the triangle's entry in `materials`, or an opaque one with no texture if it has none. */
ModelMaterial model_material(const Model *model, const ModelTriangle *triangle);

/* Returns the index of the first animation with that name, or -1. */
int model_find_animation(const Model *model, const char *name);
/* Returns the current animation, or NULL if nothing moves. */
const Animation *model_animation(const Model *model);
ModelPose model_pose(const Model *model, double seconds);
/* Linear blend skinning: returns the vertex in that pose. Its normal may have any length. */
ModelVertex model_skin_vertex(const ModelPose *pose, const ModelVertex *vertex);
/* Returns the coarsest LOD whose cell size is at most `footprint`, or a coarser one if that is
 * needed to stay within `max_triangles`. */
const ModelLod *model_choose_lod(const Model *model, float footprint, int max_triangles);
#endif
