/* Feeds the options, scene, models and key script of a render, or its recording, to the hash. */
#include "app/render/fingerprint.h"

#include <string.h>

#include "format/scene/write.h"

static void add_vec3(Fingerprint *fingerprint, Vec3 vector)
{
    fingerprint_add_float(fingerprint, vector.x);
    fingerprint_add_float(fingerprint, vector.y);
    fingerprint_add_float(fingerprint, vector.z);
}

static void add_mesh(Fingerprint *fingerprint, const ModelLod *mesh)
{
    fingerprint_add_int(fingerprint, mesh->vertices.count);
    for (int i = 0; i < mesh->vertices.count; i++) {
        const ModelVertex *vertex = &mesh->vertices.items[i];
        add_vec3(fingerprint, vertex->position);
        add_vec3(fingerprint, vertex->normal);
        add_vec3(fingerprint, vertex->color);
        fingerprint_add_int(fingerprint, vertex->colored);
        fingerprint_add_float(fingerprint, vertex->uv.u);
        fingerprint_add_float(fingerprint, vertex->uv.v);
        for (int j = 0; j < MAX_INFLUENCES; j++) {
            fingerprint_add_int(fingerprint, vertex->skin.joints[j]);
            fingerprint_add_float(fingerprint, vertex->skin.weights[j]);
        }
    }
    fingerprint_add_int(fingerprint, mesh->triangles.count);
    for (int i = 0; i < mesh->triangles.count; i++) {
        fingerprint_add_int(fingerprint, mesh->triangles.items[i].material);
        for (int corner = 0; corner < 3; corner++)
            fingerprint_add_int(fingerprint, mesh->triangles.items[i].corners[corner]);
    }
}

static void add_animations(Fingerprint *fingerprint, const Model *model)
{
    fingerprint_add_int(fingerprint, model->joint_count);
    fingerprint_add_int(fingerprint, model->animations.count);
    for (int i = 0; i < model->animations.count; i++) {
        const Animation *animation = &model->animations.items[i];
        fingerprint_add_bytes(fingerprint, animation->name, strlen(animation->name) + 1);
        fingerprint_add_int(fingerprint, animation->first_frame);
        fingerprint_add_int(fingerprint, animation->frame_count);
        fingerprint_add_float(fingerprint, animation->frame_rate);
        fingerprint_add_int(fingerprint, animation->loops);
    }
    fingerprint_add_int(fingerprint, model->skin_transforms.count);
    for (int i = 0; i < model->skin_transforms.count; i++) {
        const Transform *matrix = &model->skin_transforms.items[i];
        add_vec3(fingerprint, matrix->x);
        add_vec3(fingerprint, matrix->y);
        add_vec3(fingerprint, matrix->z);
        add_vec3(fingerprint, matrix->origin);
    }
}

static void add_materials(Fingerprint *fingerprint, const Model *model)
{
    fingerprint_add_int(fingerprint, model->materials.count);
    for (int i = 0; i < model->materials.count; i++) {
        fingerprint_add_float(fingerprint, model->materials.items[i].opacity);
        fingerprint_add_int(fingerprint, model->materials.items[i].texture);
    }
    fingerprint_add_int(fingerprint, model->textures.count);
    for (int i = 0; i < model->textures.count; i++) {
        const ModelTexture *texture = &model->textures.items[i];
        fingerprint_add_int(fingerprint, texture->width);
        fingerprint_add_int(fingerprint, texture->height);
        fingerprint_add_bytes(fingerprint, texture->rgba.items, (size_t)texture->rgba.count);
    }
}

/* The coarser levels of detail are derived from the first, so they need no hashing. */
static void add_model(Fingerprint *fingerprint, const Model *model)
{
    fingerprint_add_int(fingerprint, model->z_is_up);
    add_mesh(fingerprint, &model->lods[0]);
    add_materials(fingerprint, model);
    add_animations(fingerprint, model);
}

static void add_scene(Fingerprint *fingerprint, const Game *game, const Options *options)
{
    Scene effective = game->scene;
    effective.seed = (Seed){.given = true, .value = game->seed};
    effective.camera.style = options_style(options, &game->scene);
    Bytes text = {0};
    scene_write_recorded(&effective, &text);
    fingerprint_add_int(fingerprint, text.count);
    fingerprint_add_bytes(fingerprint, text.items, (size_t)text.count);
    free(text.items);
    for (int i = 0; i < effective.model_count; i++)
        add_model(fingerprint, effective.models[i].file.model);
}

static void add_key_script(Fingerprint *fingerprint, const KeyScript *script)
{
    fingerprint_add_int(fingerprint, script->events.count);
    for (int i = 0; i < script->events.count; i++) {
        const ScriptEvent *event = &script->events.items[i];
        fingerprint_add_int(fingerprint, event->tick);
        fingerprint_add_int(fingerprint, event->action);
        fingerprint_add_int(fingerprint, event->pressed);
    }
}

/* Each stage of a recording has its own style, unless --style overrides them all. */
static bool add_recording(Fingerprint *fingerprint, const Options *options, Error *error)
{
    const char *path = options->files.items[0];
    fingerprint_add_int(fingerprint,
                        options_given(options, OPTION_STYLE) ? (int)options->style : -1);
    for (int i = 0; i < options->settings.count; i++)
        fingerprint_add_bytes(fingerprint, options->settings.items[i],
                              strlen(options->settings.items[i]) + 1);
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_errno(error, path, "read");
    uint8_t block[16384];
    while (!feof(file) && !ferror(file))
        fingerprint_add_bytes(fingerprint, block, fread(block, 1, sizeof block, file));
    const bool read = !ferror(file) || error_from_errno(error, path, "read");
    fclose(file);
    return read;
}

static void add_drawing_options(Fingerprint *fingerprint, const Options *options, const View *view)
{
    fingerprint_add_int(fingerprint, view->width);
    fingerprint_add_int(fingerprint, view->height);
    fingerprint_add_int(fingerprint, view->samples);
    fingerprint_add_int(fingerprint, view->scheme);
    fingerprint_add_int(fingerprint, view->camera.kind);
    fingerprint_add_int(fingerprint, options->hud);
    fingerprint_add_int(fingerprint, view->detail);
    fingerprint_add_int(fingerprint, view->alpha);
    /* A loop's range decides where it fades, and from what. */
    fingerprint_add_int(fingerprint, options->loop ? options->first_frame : 0);
    fingerprint_add_int(fingerprint, options->loop ? options->end_frame : 0);
}

static void add_timeline(Fingerprint *fingerprint, const Timeline *timeline)
{
    fingerprint_add_int(fingerprint, timeline->rate.frames);
    fingerprint_add_int(fingerprint, timeline->rate.seconds);
    fingerprint_add_int(fingerprint, timeline->start_tick);
    const Bytes *text = timeline->shots ? &timeline->shots->text : NULL;
    fingerprint_add_int(fingerprint, text ? text->count : -1);
    if (text)
        fingerprint_add_bytes(fingerprint, text->items, (size_t)text->count);
}

static bool add_source(Fingerprint *fingerprint, const Options *options, const Source *source,
                       Error *error)
{
    if (source->recording)
        return add_recording(fingerprint, options, error);
    add_scene(fingerprint, source->game, options);
    if (options->keys)
        add_key_script(fingerprint, &source->script);
    return true;
}

bool render_fingerprint(RenderJob *job, const Source *source, Error *error)
{
    job->fingerprint = fingerprint_begin();
    fingerprint_add_int(&job->fingerprint, PICTURE_VERSION);
    add_drawing_options(&job->fingerprint, job->options, &job->view);
    add_timeline(&job->fingerprint, &job->timeline);
    if (!add_source(&job->fingerprint, job->options, source, error))
        return false;
    job->sequences[SEQUENCE_COLOR].fingerprint = job->fingerprint;
    /* A depth map must not pass for the picture of the same frame. */
    job->sequences[SEQUENCE_DEPTH].fingerprint = job->fingerprint;
    fingerprint_add_int(&job->sequences[SEQUENCE_DEPTH].fingerprint, SEQUENCE_DEPTH);
    return true;
}
