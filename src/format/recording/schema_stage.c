/* A stage is kept as it came out, not as the seed that made it, and so outlives any change in how
 * tanks are made. Its scene goes with it as text, for the colours and shapes of things. */
#include "format/recording/schema.h"
#include "format/scene/load.h"
#include "format/scene/write.h"

/* Recordings hold these numbers. Those from 16 are for cargo_model.c. */
enum {
    STAGE = 0,
    HEIGHTS = 1,
    ROCK = 2,
    HABITATS = 3,
    BOXES = 4,
    BRANCHES = 5,
    FACETS = 6,
    LEAVES = 7,
    PLANTS = 8,
    BOULDERS = 9,
    ORNAMENTS = 10,
    SOLIDS = 11,
    VENTS = 12,
    TRACK = 13
};

enum {
    MOST_PLANTS = 5000 * MAX_PLANT_KINDS,
    MOST_STEPS = 2000000,
    MOST_THINGS = 100000,
    FAR = 2000000
};

/* Some ranges follow the scene's limits. A scene beyond an older limit raises the version itself.
 */
_Static_assert(MAX_TANK_SIZE <= 1000, "places beyond 1000 need wider ranges");

/* clang-format off */
#define AT(member) offsetof(Stage, member)
static const Columns OF_STAGE[] = {
    AN_INT(seed, INT32_MIN, INT32_MAX), EXACT(surface, 1, 5, MAX_TANK_SIZE),
    EXACT(track.length, 1, 0, 100000), {0}};

/* A client foretells where its eel will go, and for that needs the very same ground. */
static const Columns OF_HEIGHT[] = {CELLS(0, CELL_EXACT, 1, 0, MAX_TANK_SIZE), {0}};
static const Columns OF_SHARE[] = {CELLS(0, CELL_FLOAT, 1, 0, 1, .steps = 255), {0}};
static const Columns OF_POINT[] = {CELLS(0, CELL_EXACT, 3, -1000, 1000), {0}};

#undef AT
#define AT(member) offsetof(BiomeSample, member)
static const Columns OF_HABITAT[] = {A_COLOR(color), FLOATS(cover, 1, 0, 1, 255), {0}};

#undef AT
#define AT(member) offsetof(PlantShape, member)
#define A_STEP(member) FLOATS(member, 3, -FAR, FAR, 256)
static const Columns OF_BOX[] = {A_STEP(low), A_STEP(high), {0}};

#undef AT
#define AT(member) offsetof(Branch, member)
static const Columns OF_BRANCH[] = {
    A_STEP(from), A_STEP(to), AN_INT(parent, NO_BRANCH, MOST_STEPS), AN_INT(thinning, 0, 99),
    AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(Facet, member)
static const Columns OF_FACET[] = {
    A_STEP(corners[0]), A_STEP(corners[1]), A_STEP(corners[2]), AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(Leaf, member)
static const Columns OF_LEAF[] = {
    A_STEP(stalk), FLOATS(heading, 3, -1, 1, 256), FLOATS(left, 3, -1, 1, 256),
    AN_INT(thinning, 0, 99), AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(Plant, member)
static const Columns OF_PLANT[] = {
    AN_INT(kind, 0, MAX_PLANT_KINDS - 1), AN_INT(shape, 0, MOST_PLANTS),
    EXACT(root, 3, 0, MAX_TANK_SIZE), EXACT(scale, 1, 1.0 / (1 << 30), MAX_TANK_SIZE),
    EXACT(yaw, 1, -16, 16), {0}};

#undef AT
#define AT(member) offsetof(Sphere, member)
static const Columns OF_SPHERE[] = {
    EXACT(centre, 3, -10000, 10000), EXACT(radius, 1, 1.0 / 1024, 10000), {0}};

#undef AT
#define AT(member) offsetof(Ornament, member)
static const Columns OF_ORNAMENT[] = {
    AN_INT(model, 0, MAX_MODELS - 1), EXACT(centre, 3, -1000, 1000), EXACT(yaw, 1, -16, 16), {0}};
/* clang-format on */

static void ferry_ground(Serializer *ferry, Stage *stage)
{
    Terrain *terrain = &stage->terrain;
    const int count = terrain->columns * terrain->rows;
    serialize_rows(ferry, TABLE_ID(HEIGHTS, 0), OF_HEIGHT, terrain->heights, count, sizeof(float));
    serialize_rows(ferry, TABLE_ID(ROCK, 0), OF_SHARE, terrain->rock, count, sizeof(float));
    serialize_rows(ferry, TABLE_ID(HABITATS, 0), OF_HABITAT, stage->habitats, count,
                   sizeof(BiomeSample));
}

static void ferry_drawings(Serializer *ferry, Stage *stage)
{
    const int count =
        serialize_count(ferry, TABLE_ID(BOXES, 0), stage->plant_shapes.count, MOST_PLANTS);
    while (stage->plant_shapes.count < count)
        LIST_APPEND(stage->plant_shapes, (PlantShape){0});
    PlantShape *drawings = stage->plant_shapes.items;
    serialize_rows(ferry, TABLE_ID(BOXES, 0), OF_BOX, drawings, count, sizeof *drawings);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(ferry, TABLE_ID(BRANCHES, i), OF_BRANCH, drawings[i].branches, MOST_STEPS);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(ferry, TABLE_ID(FACETS, i), OF_FACET, drawings[i].triangles, MOST_STEPS);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(ferry, TABLE_ID(LEAVES, i), OF_LEAF, drawings[i].leaves, MOST_STEPS);
}

static void ferry_stage(Serializer *ferry, Stage *stage)
{
    SERIALIZE_ONE(ferry, TABLE_ID(STAGE, 0), OF_STAGE, stage);
    ferry_ground(ferry, stage);
    ferry_drawings(ferry, stage);
    SERIALIZE_LIST(ferry, TABLE_ID(PLANTS, 0), OF_PLANT, stage->plants, MOST_PLANTS);
    SERIALIZE_LIST(ferry, TABLE_ID(BOULDERS, 0), OF_SPHERE, stage->boulders, MOST_THINGS);
    SERIALIZE_LIST(ferry, TABLE_ID(ORNAMENTS, 0), OF_ORNAMENT, stage->ornaments,
                   MAX_MODELS * MAX_START_POSITIONS);
    SERIALIZE_LIST(ferry, TABLE_ID(SOLIDS, 0), OF_SPHERE, stage->solids, MOST_THINGS);
    SERIALIZE_LIST(ferry, TABLE_ID(VENTS, 0), OF_POINT, stage->vents, MAX_START_POSITIONS);
    SERIALIZE_LIST(ferry, TABLE_ID(TRACK, 0), OF_POINT, stage->track.points, MOST_THINGS);
    schema_serialize_models(ferry, &stage->scene);
}

int schema_pack_stage(Bytes *chunk, int number, const Stage *stage)
{
    Bytes raw = {0};
    DeltaStream stream = {0};
    scene_write_recorded(&stage->scene, &raw);
    LIST_APPEND(raw, '\0');
    Serializer ferry = {.tables = &stream.now,
                        .version = format_version_of_scene(&stage->scene, RECORDED_SCENE_RANGES)};
    ferry_stage(&ferry, (Stage *)stage);
    delta_stream_pack(&stream, &raw);

    const int start = chunk_begin(chunk, STAGE_TAG);
    pack_varint(chunk, number);
    pack_deflated(chunk, &raw);
    chunk_end(chunk, start);
    delta_stream_release(&stream);
    free(raw.items);
    return ferry.version;
}

static bool refers_only_to_what_is_there(const Stage *stage)
{
    const Scene *scene = &stage->scene;
    bool sound = stage->surface <= stage->size.y &&
                 (stage->track.points.count > 0) == (stage->track.length >= 1) &&
                 (scene->mode != MODE_RACE || stage->track.points.count > 0);
    for (int i = 0; i < stage->plant_shapes.count; i++)
        for (int j = 0; j < stage->plant_shapes.items[i].branches.count; j++)
            sound &= stage->plant_shapes.items[i].branches.items[j].parent < j;
    int64_t steps = 0;
    for (int i = 0; sound && i < stage->plants.count; i++) {
        const Plant *plant = &stage->plants.items[i];
        if (plant->kind >= scene->plant_count || plant->shape >= stage->plant_shapes.count)
            return false;
        const PlantShape *drawing = &stage->plant_shapes.items[plant->shape];
        steps += drawing->branches.count + drawing->triangles.count + drawing->leaves.count;
    }
    for (int i = 0; i < stage->ornaments.count; i++)
        sound &= stage->ornaments.items[i].model < scene->model_count;
    return sound && steps <= 2 * MOST_STEPS;
}

static bool unpack_scene(ByteReader *unpacker, Scene *scene)
{
    enum { MOST_TEXT = 1 << 20 };
    char *text = memory_zeroed(MOST_TEXT, 1);
    unpack_text(unpacker, text, MOST_TEXT);
    const bool read = !unpacker->failed && scene_read_recorded(scene, text);
    free(text);
    return read;
}

static bool unpack_tables(ByteReader *unpacker, Stage *stage)
{
    DeltaStream stream = {0};
    Serializer ferry = {.tables = &stream.now, .back = true};
    stage->size = stage->scene.tank.size;
    stage->terrain = terrain_create_flat(stage->size);
    stage->habitats =
        memory_zeroed(stage->terrain.columns * stage->terrain.rows, sizeof(BiomeSample));
    ferry.failed = !delta_stream_unpack(&stream, unpacker);
    if (!ferry.failed)
        ferry_stage(&ferry, stage);
    terrain_compute_normals(&stage->terrain);
    delta_stream_release(&stream);
    return !ferry.failed;
}

Stage *schema_unpack_stage(ByteReader payload, int limit)
{
    Bytes raw = {0};
    ByteReader unpacker = unpack_deflated(&payload, limit, &raw);
    Stage *stage = memory_zeroed(1, sizeof *stage);
    const bool sound = unpack_scene(&unpacker, &stage->scene) && unpack_tables(&unpacker, stage) &&
                       refers_only_to_what_is_there(stage);
    free(raw.items);
    if (!sound)
        stage_destroy(stage);
    return sound ? stage : NULL;
}
