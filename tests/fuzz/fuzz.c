/* The libFuzzer entry point. The environment variable FUZZ_TARGET names the parser to fuzz. */
#include "fuzz/fuzz.h"

#include <string.h>

#include "app/config.h"
#include "draw/renderer.h"
#include "format/key_script.h"
#include "format/model/load.h"
#include "format/scene/load.h"
#include "format/scores.h"
#include "format/shots.h"
#include "term/detect/query.h"
#include "term/input/decoder.h"
#include "world/game.h"
#include "world/plant/lsystem.h"

static ModelStore model_store;

void fuzz_save(const char *path, const Bytes *bytes)
{
    Error error;
    if (!file_write(path, bytes, &error))
        abort();
}

/* A renderer is slow to create, so one is kept for all inputs. */
void fuzz_render(const Stage *stage, const Snapshot *snapshot)
{
    static Renderer *renderer;
    static Framebuffer picture;
    if (!renderer)
        renderer = renderer_create(stage, workers_create(1), simd_default());
    const View view = {.width = 24,
                       .height = 16,
                       .samples = 1,
                       .pixel_aspect = 1,
                       .footprint_pixels = 1,
                       .depth_cues = true,
                       .gizmos = true,
                       .score = true,
                       .camera = {.kind = (CameraKind)(snapshot->tick % CAMERA_COUNT)}};
    renderer_set_stage(renderer, stage);
    renderer_draw(renderer, snapshot, &view, &picture);
}

/* A scene near the limits is valid, but too slow to fuzz. */
static bool is_cheap_to_run(const Scene *scene)
{
    const Vec3 size = scene->tank.size;
    double work = (double)(size.x * size.z) + scene->eel.count * (scene->eel.segments + 20) +
                  20 * (scene->crab.count + scene->rock.count) + scene->pebble.count;
    for (int i = 0; i < scene->species_count; i++)
        work += 5 * scene->species[i].count;
    for (int i = 0; i < scene->plant_count; i++)
        work +=
            scene->plants[i].count * (20 + lsystem_estimate(&scene->plants[i]).max_symbols / 10);
    return work < 3000;
}

static void load_and_run(const char *path)
{
    static Scene scene;
    Error error;
    if (scene_load(&scene, &model_store, path, &error) && is_cheap_to_run(&scene)) {
        Game *game = game_create(&scene, 1);
        const Snapshot *snapshot = game_step_to(game, 4.5);
        fuzz_render(game->stage, snapshot);
        game_destroy(game);
    }
    model_store_release(&model_store);
}

static void fuzz_scene(const Bytes *input)
{
    fuzz_save("input.ini", input);
    load_and_run("input.ini");
}

/* Nothing may slip past the limits by being read without being counted. */
static void assert_fully_counted(const char *path)
{
    OpenModel file;
    ModelCounts totals;
    Error error;
    Model *model = memory_zeroed(1, sizeof *model);
    const bool loaded =
        model_file_open(&file, path, model, &totals, &error) && model_file_read(&file, &error);
    if (loaded && (model->lods[0].triangles.count > totals.counts[PART_TRIANGLE] ||
                   model->position_count > totals.counts[PART_VERTEX] ||
                   model->joint_count > totals.counts[PART_JOINT] ||
                   model->skin_transforms.count > totals.counts[PART_POSE]))
        abort();
    model_file_close(&file);
    model_destroy(model);
}

static void fuzz_model(const char *path, const Bytes *input)
{
    char text[128];
    const int length =
        snprintf(text, sizeof text,
                 "[tank]\nsize = 10 10 10\n[eel]\ncount = 0\n[model.m]\nfile = %s\n", path);
    fuzz_save(path, input);
    assert_fully_counted(path);
    fuzz_save("model.ini", &(Bytes){(uint8_t *)text, length, length});
    load_and_run("model.ini");
}

static void fuzz_obj(const Bytes *input)
{
    fuzz_save("input.mtl", input);
    fuzz_model("input.obj", input);
}

/* The input is an MTL file, and then after a NUL byte the PNG file that it may name. */
static void fuzz_materials(const Bytes *input)
{
    static const char model[] = "mtllib skin.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                "vt 0 0\nvt 2 0\nvt 0 -1\nusemtl a\nf 1/1 2/2 3/3\n"
                                "usemtl b\nf 1/1 3/2 4/3\n";
    const uint8_t *end = input->count > 0 ? memchr(input->items, 0, (size_t)input->count) : NULL;
    const int text = end ? (int)(end - input->items) : input->count;
    const int image = end ? input->count - text - 1 : 0;
    fuzz_save("skin.mtl", &(Bytes){input->items, text, text});
    fuzz_save("skin.png", &(Bytes){input->items + input->count - image, image, image});
    fuzz_model("skin.obj", &(Bytes){(uint8_t *)model, sizeof model - 1, sizeof model - 1});
}

/* The game's time must never run backward. */
static void fuzz_shots(const Bytes *input)
{
    Shots shots;
    Error error;
    fuzz_save("input.shots", input);
    if (shots_load(&shots, "input.shots", CAMERA_ISO, &error)) {
        double before = 0;
        for (int i = 0; i <= 50; i++) {
            const double time = shots_duration(&shots) * i / 40;
            const double now = shots_game_time(&shots, time);
            shots_camera(&shots, time);
            if (!(now >= before - 1e-6))
                abort();
            before = now;
        }
    }
    shots_release(&shots);
}

static void fuzz_iqe(const Bytes *input)
{
    fuzz_model("input.iqe", input);
}

static void fuzz_settings(const Bytes *input)
{
    Options options;
    Error error;
    fuzz_save("eeltank/config.ini", input);
    if (options_parse(&options, OPTIONS_TERMINAL, "play", (char *[]){NULL}, &error) &&
        config_load(&options, &error))
        for (Action action = 0; action < ACTION_COUNT; action++)
            bindings_key_name(&options.bindings, action);
    options_release(&options);
}

static void fuzz_keys(const Bytes *input)
{
    KeyScript script;
    Error error;
    fuzz_save("input.keys", input);
    if (key_script_load(&script, "input.keys", &error))
        for (int tick = 0; tick < 300; tick += 7)
            key_script_intent(&script, tick);
    key_script_release(&script);
}

/* Every row that parses must survive a round trip without damage. */
static void fuzz_scores(const Bytes *input)
{
    Scores scores = {0};
    Scores again = {0};
    Bytes text = {0};
    scores_parse(&scores, input, "input");
    scores_write_header(&text);
    for (ScoreKind kind = 0; kind < SCORE_KIND_COUNT; kind++)
        for (int i = 0; i < scores.tables[kind].count; i++)
            score_write(&scores.tables[kind].items[i], &text);
    scores_parse(&again, &text, "again");
    if (again.bad_lines.count > 0)
        abort();
    scores_release(&scores);
    scores_release(&again);
    free(text.items);
}

static void fuzz_terminal(const Bytes *input)
{
    Decoder decoder = {.releases = input->count % 2};
    CapabilityQuery inquiry = {0};
    Capabilities abilities = {.ansi = true};
    Bytes questions = {0};
    query_send_round(&inquiry, &abilities, &questions);
    for (int i = 0; i < input->count; i++) {
        const uint8_t byte = input->items[i];
        const TermEvent heard =
            byte == 0xff ? decoder_give_up(&decoder) : decoder_feed(&decoder, byte);
        if (heard.kind == TERM_REPLY)
            query_parse_reply(&inquiry, &abilities, heard.reply);
        if (heard.kind == TERM_REPLY && query_is_fence_reply(heard.reply))
            query_send_round(&inquiry, &abilities, &questions);
    }
    free(questions.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*feed)(const Bytes *input);
    } targets[] = {
        {"scene", fuzz_scene},   {"settings", fuzz_settings}, {"keys", fuzz_keys},
        {"obj", fuzz_obj},       {"iqe", fuzz_iqe},           {"recording", fuzz_recording},
        {"scores", fuzz_scores}, {"wire", fuzz_protocol},     {"terminal", fuzz_terminal},
        {"mtl", fuzz_materials}, {"shots", fuzz_shots}};
    const char *wanted = getenv("FUZZ_TARGET");
    for (int i = 0; wanted && i < COUNT_OF(targets); i++) {
        if (strcmp(targets[i].name, wanted) == 0) {
            targets[i].feed(&(Bytes){(uint8_t *)data, (int)size, (int)size});
            return 0;
        }
    }
    abort();
}
