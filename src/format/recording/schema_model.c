/* The recorded tables of a model: its levels of detail, animations and skinning matrices. */
#include "format/recording/schema.h"

/* These table kinds are stored in recordings, so they never change. */
enum {
    MODEL = 16,
    CELL_SIZES = 17,
    VERTICES = 18,
    TRIANGLES = 19,
    ANIMATIONS = 20,
    SKIN_TRANSFORMS = 21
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
    EXACT(skin.weights, RECORDED_INFLUENCES, 0, 1), {0}};

static const ColumnSpec OF_TRIANGLE[] = {CELLS(0, CELL_INT, 3, 0, MAX_ROWS), {0}};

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
}

void schema_serialize_models(Serializer *serializer, Stage *stage)
{
    Scene *scene = &stage->scene;
    for (int i = 0; serializer->reading && i < scene->model_count; i++) {
        scene->models[i].file.model = memory_zeroed(1, sizeof(Model));
        LIST_APPEND(stage->models, scene->models[i].file);
    }
    for (int kind = MODEL; kind <= SKIN_TRANSFORMS; kind++)
        for (int i = 0; i < scene->model_count; i++)
            serialize_part(serializer, kind, i, scene->models[i].file.model);
    for (int i = 0; serializer->reading && i < scene->model_count; i++)
        serializer->failed = serializer->failed || !is_valid_model(scene->models[i].file.model);
}
