#include "format/recording/schema.h"

/* Recordings hold these numbers. */
enum { MODEL = 16, GRAINS = 17, VERTICES = 18, FACETS = 19, ANIMATIONS = 20, MOVES = 21 };

/* What version 1 holds. The layout follows these and not the program's constants. */
enum { RECORDED_LIKENESSES = 7, RECORDED_INFLUENCES = 4, RECORDED_JOINTS = 1024 };
enum { MOST_ROWS = 6000000 };

_Static_assert((int)MAX_MODEL_LODS == RECORDED_LIKENESSES &&
                   (int)MAX_INFLUENCES == RECORDED_INFLUENCES && (int)MAX_JOINTS == RECORDED_JOINTS,
               "more of these need further tables, optional columns or wider ranges");

/* clang-format off */
#define HUGE_LENGTH 1099511627776.0
#define A_VECTOR(member) EXACT(member, 3, -HUGE_LENGTH, HUGE_LENGTH)

#define AT(member) offsetof(Model, member)
static const Columns OF_MODEL[] = {
    AN_INT(position_count, 0, MOST_ROWS), AN_INT(lod_count, 1, RECORDED_LIKENESSES),
    A_VECTOR(box.min), A_VECTOR(box.max), AN_INT(joint_count, 0, RECORDED_JOINTS), A_VECTOR(fit.x),
    A_VECTOR(fit.y), A_VECTOR(fit.z), A_VECTOR(fit.origin), AN_INT(current_animation, 0, MOST_ROWS), {0}};

#undef AT
#define AT(member) offsetof(ModelLod, member)
static const Columns OF_GRAIN[] = {EXACT(cell_size, 1, 0, 1), {0}};

#undef AT
#define AT(member) offsetof(ModelVertex, member)
static const Columns OF_VERTEX[] = {
    A_VECTOR(position), FLOATS(normal, 3, -1, 1, 512), A_COLOR(color),
    A_BOOL(colored),
    CELLS(AT(skin.joints), CELL_UINT16, RECORDED_INFLUENCES, 0, RECORDED_JOINTS),
    EXACT(skin.weights, RECORDED_INFLUENCES, 0, 1), {0}};

static const Columns OF_FACET[] = {CELLS(0, CELL_INT, 3, 0, MOST_ROWS), {0}};

#undef AT
#define AT(member) offsetof(Animation, member)
static const Columns OF_ANIMATION[] = {
    AN_INT(first_frame, 0, MOST_ROWS), AN_INT(frame_count, 0, MOST_ROWS),
    EXACT(frame_rate, 1, 0, 100000), A_BOOL(loops), {0}};

#undef AT
#define AT(member) offsetof(Transform, member)
static const Columns OF_MOVE[] = {A_VECTOR(x), A_VECTOR(y), A_VECTOR(z), A_VECTOR(origin), {0}};
/* clang-format on */

static bool is_sound_likeness(const ModelLod *likeness, const Model *model)
{
    bool sound = true;
    for (int i = 0; i < likeness->triangles.count; i++)
        for (int corner = 0; corner < 3; corner++)
            sound &= likeness->triangles.items[i].corners[corner] < likeness->vertices.count;
    for (int i = 0; i < likeness->vertices.count && model->skin_transforms.count > 0; i++) {
        const SkinWeights *influences = &likeness->vertices.items[i].skin;
        for (int j = 0; j < RECORDED_INFLUENCES; j++)
            sound &= influences->weights[j] == 0 || influences->joints[j] < model->joint_count;
    }
    return sound;
}

static bool is_sound(const Model *model)
{
    bool sound =
        model->skin_transforms.count == 0 || model->current_animation < model->animations.count;
    for (int i = 0; i < model->animations.count; i++) {
        const Animation *animation = &model->animations.items[i];
        const int64_t frames = animation->first_frame + animation->frame_count;
        sound &= frames * model->joint_count <= model->skin_transforms.count;
    }
    for (int i = 0; i < model->lod_count; i++)
        sound &= is_sound_likeness(&model->lods[i], model);
    return sound;
}

static void ferry_part(Serializer *ferry, int kind, int number, Model *model)
{
    const int id = TABLE_ID(kind, number * RECORDED_LIKENESSES);
    ModelLod *likenesses = model->lods;
    if (kind == MODEL)
        SERIALIZE_ONE(ferry, id, OF_MODEL, model);
    if (kind == GRAINS)
        serialize_rows(ferry, id, OF_GRAIN, likenesses, model->lod_count, sizeof *likenesses);
    for (int i = 0; kind == VERTICES && i < model->lod_count; i++)
        SERIALIZE_LIST(ferry, id + i, OF_VERTEX, likenesses[i].vertices, MOST_ROWS);
    for (int i = 0; kind == FACETS && i < model->lod_count; i++)
        SERIALIZE_LIST(ferry, id + i, OF_FACET, likenesses[i].triangles, MOST_ROWS);
    if (kind == ANIMATIONS)
        SERIALIZE_LIST(ferry, id, OF_ANIMATION, model->animations, MOST_ROWS);
    if (kind == MOVES)
        SERIALIZE_LIST(ferry, id, OF_MOVE, model->skin_transforms, MOST_ROWS);
}

void schema_serialize_models(Serializer *ferry, Scene *scene)
{
    for (int i = 0; ferry->back && i < scene->model_count; i++)
        scene->models[i].file.model = memory_zeroed(1, sizeof(Model));
    for (int kind = MODEL; kind <= MOVES; kind++)
        for (int i = 0; i < scene->model_count; i++)
            ferry_part(ferry, kind, i, scene->models[i].file.model);
    for (int i = 0; ferry->back && i < scene->model_count; i++)
        ferry->failed = ferry->failed || !is_sound(scene->models[i].file.model);
}
