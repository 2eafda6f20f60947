/* The recorded tables of a Stage. A stage is stored as geometry and not as the seed that generated
 * it, so recordings survive any change to the generators. Its scene is stored with it as text, for
 * colours and shapes. */
#include "format/recording/schema.h"
#include "format/scene/load.h"
#include "format/scene/write.h"
#include "world/mode/mode.h"

/* These table kinds are stored in recordings. Those from 16 on are in schema_model.c. */
enum {
    STAGE = 0,
    HEIGHTS = 1,
    ROCK = 2,
    BIOMES = 3,
    BOXES = 4,
    BRANCHES = 5,
    TRIANGLES = 6,
    LEAVES = 7,
    PLANTS = 8,
    BOULDERS = 9,
    ORNAMENTS = 10,
    SOLIDS = 11,
    VENTS = 12,
    TRACK = 13
};

enum {
    MAX_PLANTS = 5000 * MAX_PLANT_KINDS,
    MAX_STEPS = 2000000,
    MAX_ROWS = 100000,
    MAX_REACH = 2000000
};

/* Some ranges follow the scene's limits. A scene beyond an older limit already needs a newer
 * version. */
_Static_assert(MAX_TANK_SIZE <= 1000, "positions beyond 1000 need wider ranges");

/* clang-format off */
#define AT(member) offsetof(Stage, member)
static const ColumnSpec OF_STAGE[] = {
    AN_INT(seed, INT32_MIN, INT32_MAX), EXACT(surface, 1, 5, MAX_TANK_SIZE),
    EXACT(track.length, 1, 0, 100000), {0}};

/* Heights are exact, because client-side prediction needs the very same terrain as the server. */
static const ColumnSpec OF_HEIGHT[] = {CELLS(0, CELL_EXACT, 1, 0, MAX_TANK_SIZE), {0}};
static const ColumnSpec OF_FRACTION[] = {CELLS(0, CELL_FLOAT, 1, 0, 1, .steps = 255), {0}};
static const ColumnSpec OF_POINT[] = {CELLS(0, CELL_EXACT, 3, -1000, 1000), {0}};

#undef AT
#define AT(member) offsetof(BiomeSample, member)
static const ColumnSpec OF_BIOME[] = {A_COLOR(color), FLOATS(cover, 1, 0, 1, 255), {0}};

#undef AT
#define AT(member) offsetof(PlantShape, member)
#define A_STEP(member) FLOATS(member, 3, -MAX_REACH, MAX_REACH, 256)
static const ColumnSpec OF_BOX[] = {A_STEP(low), A_STEP(high), {0}};

#undef AT
#define AT(member) offsetof(Branch, member)
static const ColumnSpec OF_BRANCH[] = {
    A_STEP(from), A_STEP(to), AN_INT(parent, NO_BRANCH, MAX_STEPS), AN_INT(thinning, 0, 99),
    AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(PlantTriangle, member)
static const ColumnSpec OF_TRIANGLE[] = {
    A_STEP(corners[0]), A_STEP(corners[1]), A_STEP(corners[2]), AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(Leaf, member)
static const ColumnSpec OF_LEAF[] = {
    A_STEP(stalk), FLOATS(heading, 3, -1, 1, 256), FLOATS(left, 3, -1, 1, 256),
    AN_INT(thinning, 0, 99), AN_INT(tint, 0, 99), {0}};

#undef AT
#define AT(member) offsetof(Plant, member)
static const ColumnSpec OF_PLANT[] = {
    AN_INT(kind, 0, MAX_PLANT_KINDS - 1), AN_INT(shape, 0, MAX_PLANTS),
    EXACT(root, 3, 0, MAX_TANK_SIZE), EXACT(scale, 1, 1.0 / (1 << 30), MAX_TANK_SIZE),
    EXACT(yaw, 1, -16, 16), {0}};

#undef AT
#define AT(member) offsetof(Sphere, member)
static const ColumnSpec OF_SPHERE[] = {
    EXACT(centre, 3, -10000, 10000), EXACT(radius, 1, 1.0 / 1024, 10000), {0}};

#undef AT
#define AT(member) offsetof(Ornament, member)
static const ColumnSpec OF_ORNAMENT[] = {
    AN_INT(model, 0, MAX_MODELS - 1), EXACT(centre, 3, -1000, 1000), EXACT(yaw, 1, -16, 16),
    EXACT(tilt, 1, -16, 16, .optional = true), EXACT(roll, 1, -16, 16, .optional = true), {0}};
/* clang-format on */

static void serialize_terrain(Serializer *serializer, Stage *stage)
{
    Terrain *terrain = &stage->terrain;
    const int count = terrain->columns * terrain->rows;
    serialize_rows(serializer, TABLE_ID(HEIGHTS, 0), OF_HEIGHT, terrain->heights, count,
                   sizeof(float));
    serialize_rows(serializer, TABLE_ID(ROCK, 0), OF_FRACTION, terrain->rock, count, sizeof(float));
    serialize_rows(serializer, TABLE_ID(BIOMES, 0), OF_BIOME, stage->habitats, count,
                   sizeof(BiomeSample));
}

static void serialize_plant_shapes(Serializer *serializer, Stage *stage)
{
    const int count =
        serialize_count(serializer, TABLE_ID(BOXES, 0), stage->plant_shapes.count, MAX_PLANTS);
    while (stage->plant_shapes.count < count)
        LIST_APPEND(stage->plant_shapes, (PlantShape){0});
    PlantShape *shapes = stage->plant_shapes.items;
    serialize_rows(serializer, TABLE_ID(BOXES, 0), OF_BOX, shapes, count, sizeof *shapes);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(serializer, TABLE_ID(BRANCHES, i), OF_BRANCH, shapes[i].branches, MAX_STEPS);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(serializer, TABLE_ID(TRIANGLES, i), OF_TRIANGLE, shapes[i].triangles,
                       MAX_STEPS);
    for (int i = 0; i < count; i++)
        SERIALIZE_LIST(serializer, TABLE_ID(LEAVES, i), OF_LEAF, shapes[i].leaves, MAX_STEPS);
}

static void serialize_stage(Serializer *serializer, Stage *stage)
{
    SERIALIZE_ONE(serializer, TABLE_ID(STAGE, 0), OF_STAGE, stage);
    serialize_terrain(serializer, stage);
    serialize_plant_shapes(serializer, stage);
    SERIALIZE_LIST(serializer, TABLE_ID(PLANTS, 0), OF_PLANT, stage->plants, MAX_PLANTS);
    SERIALIZE_LIST(serializer, TABLE_ID(BOULDERS, 0), OF_SPHERE, stage->boulders, MAX_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(ORNAMENTS, 0), OF_ORNAMENT, stage->ornaments,
                   MAX_MODELS * MAX_START_POSITIONS);
    SERIALIZE_LIST(serializer, TABLE_ID(SOLIDS, 0), OF_SPHERE, stage->solids, MAX_ROWS);
    SERIALIZE_LIST(serializer, TABLE_ID(VENTS, 0), OF_POINT, stage->vents, MAX_START_POSITIONS);
    SERIALIZE_LIST(serializer, TABLE_ID(TRACK, 0), OF_POINT, stage->track.points, MAX_ROWS);
    schema_serialize_models(serializer, stage);
}

int schema_pack_stage(Bytes *chunk, int number, const Stage *stage)
{
    Bytes raw = {0};
    DeltaStream stream = {0};
    scene_write_recorded(&stage->scene, &raw);
    LIST_APPEND(raw, '\0');
    Serializer serializer = {.tables = &stream.current,
                             .version =
                                 format_version_of_scene(&stage->scene, RECORDED_SCENE_RANGES)};
    serialize_stage(&serializer, (Stage *)stage);
    delta_stream_pack(&stream, &raw);

    const int start = chunk_begin(chunk, STAGE_TAG);
    pack_varint(chunk, number);
    pack_deflated(chunk, &raw);
    chunk_end(chunk, start);
    delta_stream_release(&stream);
    free(raw.items);
    return serializer.version;
}

static bool has_valid_indices(const Stage *stage)
{
    const Scene *scene = &stage->scene;
    bool valid = stage->surface <= stage->size.y &&
                 (stage->track.points.count > 0) == (stage->track.length >= 1) &&
                 (!stage_rules(stage)->has_laps || stage_has_track(stage));
    for (int i = 0; i < stage->plant_shapes.count; i++)
        for (int j = 0; j < stage->plant_shapes.items[i].branches.count; j++)
            valid &= stage->plant_shapes.items[i].branches.items[j].parent < j;
    int64_t steps = 0;
    for (int i = 0; valid && i < stage->plants.count; i++) {
        const Plant *plant = &stage->plants.items[i];
        if (plant->kind >= scene->plant_count || plant->shape >= stage->plant_shapes.count)
            return false;
        const PlantShape *shape = &stage->plant_shapes.items[plant->shape];
        steps += shape->branches.count + shape->triangles.count + shape->leaves.count;
    }
    for (int i = 0; i < stage->ornaments.count; i++)
        valid &= stage->ornaments.items[i].model < scene->model_count;
    return valid && steps <= 2 * MAX_STEPS;
}

static bool unpack_scene(ByteReader *input, Scene *scene)
{
    enum { MAX_TEXT_SIZE = 1 << 20 };
    char *text = memory_zeroed(MAX_TEXT_SIZE, 1);
    unpack_text(input, text, MAX_TEXT_SIZE);
    const bool ok = !input->failed && scene_read_recorded(scene, text);
    free(text);
    return ok;
}

static bool unpack_tables(ByteReader *input, Stage *stage)
{
    DeltaStream stream = {0};
    Serializer serializer = {.tables = &stream.current, .reading = true};
    stage->size = stage->scene.tank.size;
    stage->terrain = terrain_create_flat(stage->size);
    stage->habitats =
        memory_zeroed(stage->terrain.columns * stage->terrain.rows, sizeof(BiomeSample));
    serializer.failed = !delta_stream_unpack(&stream, input);
    if (!serializer.failed)
        serialize_stage(&serializer, stage);
    terrain_compute_normals(&stage->terrain);
    delta_stream_release(&stream);
    return !serializer.failed;
}

Stage *schema_unpack_stage(ByteReader payload, int limit)
{
    Bytes raw = {0};
    ByteReader input = unpack_deflated(&payload, limit, &raw);
    Stage *stage = memory_zeroed(1, sizeof *stage);
    const bool valid = unpack_scene(&input, &stage->scene) && unpack_tables(&input, stage) &&
                       has_valid_indices(stage);
    free(raw.items);
    if (!valid)
        stage_destroy(stage);
    return valid ? stage : NULL;
}
