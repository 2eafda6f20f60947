/* The recorded tables of a model: its levels of detail, animations, skinning matrices,
 * materials and textures. */
#include "format/recording/schema.h"
#include "world/model/texture_budget.h"

/* These table kinds are stored in recordings, so they never change. */
enum {
    MODEL = 16,
    CELL_SIZES = 17,
    VERTICES = 18,
    TRIANGLES = 19,
    ANIMATIONS = 20,
    SKIN_TRANSFORMS = 21,
    MATERIALS = 22,
    TEXTURE_SIZES = 23,
    TEXELS = 24
};

/* These are the sizes in version 1. The layout follows them, and not the program's constants. */
enum { RECORDED_LODS = 7, RECORDED_INFLUENCES = 4, RECORDED_JOINTS = 1024 };
enum { MAX_ROWS = 6000000 };

_Static_assert((int)MAX_MODEL_LODS == RECORDED_LODS && (int)MAX_INFLUENCES == RECORDED_INFLUENCES &&
                   (int)MAX_JOINTS == RECORDED_JOINTS,
               "more of these need further tables, optional columns or wider ranges");

/* clang-format off */
#define HUGE_LENGTH 1099511627776.0
#define A_VECTOR(member) EXACT(member, 3, -HUGE_LENGTH, HUGE_LENGTH)

#define AT(member) offsetof(Model, member)
static const ColumnSpec OF_MODEL[] = {
    AN_INT(position_count, 0, MAX_ROWS), AN_INT(lod_count, 1, RECORDED_LODS), A_VECTOR(box.min),
    A_VECTOR(box.max), AN_INT(joint_count, 0, RECORDED_JOINTS), A_VECTOR(fit.x), A_VECTOR(fit.y),
    A_VECTOR(fit.z), A_VECTOR(fit.origin), AN_INT(current_animation, 0, MAX_ROWS), {0}};

#undef AT
#define AT(member) offsetof(ModelLod, member)
static const ColumnSpec OF_LOD[] = {EXACT(cell_size, 1, 0, 1), {0}};

#undef AT
#define AT(member) offsetof(ModelVertex, member)
static const ColumnSpec OF_VERTEX[] = {
    A_VECTOR(position), FLOATS(normal, 3, -1, 1, 512), A_COLOR(color), A_BOOL(colored),
    CELLS(AT(skin.joints), CELL_UINT16, RECORDED_INFLUENCES, 0, RECORDED_JOINTS),
    EXACT(skin.weights, RECORDED_INFLUENCES, 0, 1),
    EXACT(uv, 2, -HUGE_LENGTH, HUGE_LENGTH, .optional = true), {0}};

#undef AT
#define AT(member) offsetof(ModelTriangle, member)
static const ColumnSpec OF_TRIANGLE[] = {
    CELLS(AT(corners), CELL_INT, 3, 0, MAX_ROWS), AN_INT(material, 0, MAX_ROWS, .optional = true),
    {0}};

#undef AT
#define AT(member) offsetof(ModelMaterial, member)
static const ColumnSpec OF_MATERIAL[] = {
    EXACT(opacity, 1, 0, 1), AN_INT(texture, NO_TEXTURE, MAX_TEXTURES), {0}};

#undef AT
#define AT(member) offsetof(ModelTexture, member)
static const ColumnSpec OF_TEXTURE[] = {
    AN_INT(width, 1, MAX_TEXTURE_SIDE), AN_INT(height, 1, MAX_TEXTURE_SIDE), {0}};

static const ColumnSpec OF_TEXEL[] = {CELLS(0, CELL_CHAR, 4, 0, 255), {0}};

#undef AT
#define AT(member) offsetof(Animation, member)
static const ColumnSpec OF_ANIMATION[] = {
    AN_INT(first_frame, 0, MAX_ROWS), AN_INT(frame_count, 0, MAX_ROWS),
    EXACT(frame_rate, 1, 0, 100000), A_BOOL(loops), {0}};

#undef AT
#define AT(member) offsetof(Transform, member)
static const ColumnSpec OF_TRANSFORM[] = {
    A_VECTOR(x), A_VECTOR(y), A_VECTOR(z), A_VECTOR(origin), {0}};
/* clang-format on */

static bool is_valid_lod(const ModelLod *lod, const Model *model)
{
    bool valid = true;
    for (int i = 0; i < lod->triangles.count; i++)
        for (int corner = 0; corner < 3; corner++)
            valid &= lod->triangles.items[i].corners[corner] < lod->vertices.count;
    for (int i = 0; i < lod->triangles.count && model->materials.count > 0; i++)
        valid &= lod->triangles.items[i].material < model->materials.count;
    for (int i = 0; i < lod->vertices.count && model->skin_transforms.count > 0; i++) {
        const SkinWeights *influences = &lod->vertices.items[i].skin;
        for (int j = 0; j < RECORDED_INFLUENCES; j++)
            valid &= influences->weights[j] == 0 || influences->joints[j] < model->joint_count;
    }
    return valid;
}

static bool is_valid_model(const Model *model)
{
    bool valid =
        model->skin_transforms.count == 0 || model->current_animation < model->animations.count;
    for (int i = 0; i < model->animations.count; i++) {
        const Animation *animation = &model->animations.items[i];
        const int64_t frames = animation->first_frame + animation->frame_count;
        valid &= frames * model->joint_count <= model->skin_transforms.count;
    }
    for (int i = 0; i < model->materials.count; i++)
        valid &= model->materials.items[i].texture < model->textures.count;
    for (int i = 0; i < model->lod_count; i++)
        valid &= is_valid_lod(&model->lods[i], model);
    return valid;
}

static void serialize_part(Serializer *serializer, int kind, int number, Model *model)
{
    const int id = TABLE_ID(kind, number * RECORDED_LODS);
    ModelLod *likenesses = model->lods;
    if (kind == MODEL)
        SERIALIZE_ONE(serializer, id, OF_MODEL, model);
    if (kind == CELL_SIZES)
        serialize_rows(serializer, id, OF_LOD, likenesses, model->lod_count, sizeof *likenesses);
    for (int i = 0; kind == VERTICES && i < model->lod_count; i++)
        SERIALIZE_LIST(serializer, id + i, OF_VERTEX, likenesses[i].vertices, MAX_ROWS);
    for (int i = 0; kind == TRIANGLES && i < model->lod_count; i++)
        SERIALIZE_LIST(serializer, id + i, OF_TRIANGLE, likenesses[i].triangles, MAX_ROWS);
    if (kind == ANIMATIONS)
        SERIALIZE_LIST(serializer, id, OF_ANIMATION, model->animations, MAX_ROWS);
    if (kind == SKIN_TRANSFORMS)
        SERIALIZE_LIST(serializer, id, OF_TRANSFORM, model->skin_transforms, MAX_ROWS);
    if (kind == MATERIALS)
        SERIALIZE_LIST(serializer, id, OF_MATERIAL, model->materials, MAX_ROWS);
}

static int texels_id(int model, int texture)
{
    return TABLE_ID(TEXELS, model * MAX_TEXTURES + texture);
}

static void write_textures(Serializer *serializer, const Scene *scene)
{
    const int side = texture_budget_side(scene);
    for (int i = 0; i < scene->model_count; i++) {
        const Model *model = scene->models[i].file.model;
        LIST_OF(ModelTexture) sizes = {0};
        for (int j = 0; j < model->textures.count; j++)
            LIST_APPEND(sizes, texture_budget_size(&model->textures.items[j], side));
        serialize_rows(serializer, TABLE_ID(TEXTURE_SIZES, i * RECORDED_LODS), OF_TEXTURE,
                       sizes.items, sizes.count, sizeof *sizes.items);
        free(sizes.items);
    }
    for (int i = 0; i < scene->model_count; i++) {
        const Model *model = scene->models[i].file.model;
        for (int j = 0; j < model->textures.count; j++) {
            const ModelTexture image = texture_budget_reduce(&model->textures.items[j], side);
            serialize_rows(serializer, texels_id(i, j), OF_TEXEL, image.rgba.items,
                           image.width * image.height, 4);
            free(image.rgba.items);
        }
    }
}

static void read_textures(Serializer *serializer, int number, Model *model)
{
    const int id = TABLE_ID(TEXTURE_SIZES, number * RECORDED_LODS);
    const int count = serialize_count(serializer, id, 0, MAX_TEXTURES);
    for (int i = 0; i < count; i++)
        LIST_APPEND(model->textures, (ModelTexture){0});
    serialize_rows(serializer, id, OF_TEXTURE, model->textures.items, count, sizeof(ModelTexture));
    for (int i = 0; i < count && !serializer->failed; i++) {
        ModelTexture *texture = &model->textures.items[i];
        const int texels = serialize_count(serializer, texels_id(number, i), 0, TEXEL_BUDGET);
        serializer->failed |= texels != texture->width * texture->height;
        LIST_RESIZE(texture->rgba, 4 * texels);
        serialize_rows(serializer, texels_id(number, i), OF_TEXEL, texture->rgba.items, texels, 4);
    }
}

void schema_serialize_models(Serializer *serializer, Stage *stage)
{
    Scene *scene = &stage->scene;
    for (int i = 0; serializer->reading && i < scene->model_count; i++) {
        scene->models[i].file.model = memory_zeroed(1, sizeof(Model));
        LIST_APPEND(stage->models, scene->models[i].file);
    }
    for (int kind = MODEL; kind <= MATERIALS; kind++)
        for (int i = 0; i < scene->model_count; i++)
            serialize_part(serializer, kind, i, scene->models[i].file.model);
    if (!serializer->reading)
        write_textures(serializer, scene);
    for (int i = 0; serializer->reading && i < scene->model_count; i++)
        read_textures(serializer, i, scene->models[i].file.model);
    for (int i = 0; serializer->reading && i < scene->model_count; i++)
        serializer->failed = serializer->failed || !is_valid_model(scene->models[i].file.model);
}
