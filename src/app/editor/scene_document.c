/* Loads, polls and saves the scene file of a session. */
#include "app/editor/scene_document.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/model/lookup.h"
#include "format/scene/write.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* Returns 0 for a missing file. */
static FileStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const FileStamp facts[5] = {(FileStamp)status.st_ino, (FileStamp)status.st_size,
                                (FileStamp)status.st_mode, (FileStamp)status.st_mtim.tv_sec,
                                (FileStamp)status.st_mtim.tv_nsec};
    FileStamp stamp = 0;
    for (int i = 0; i < COUNT_OF(facts); i++)
        stamp = (stamp + facts[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return stamp;
}

static FileStamp stamp_of_source(const SceneDocument *document)
{
    return document->watched ? stamp_of(document->source) : 0;
}

static FileStamp stamp_of_models(const SceneDocument *document)
{
    FileStamp stamp = 0;
    for (int at = 0; at < document->dependencies.count;) {
        char path[PATH_SIZE];
        at +=
            snprintf(path, sizeof path, "%s", (const char *)&document->dependencies.items[at]) + 1;
        stamp = stamp * 31 + (lookup_any_case(path) ? stamp_of(path) : 0);
    }
    return stamp;
}

static void list_dependencies(SceneDocument *document, const Scene *scene, const ModelStore *models)
{
    Bytes *paths = &document->dependencies;
    paths->count = 0;
    for (int i = 0; i < scene->base_count; i++)
        bytes_append(paths, scene->bases[i], strlen(scene->bases[i]) + 1);
    for (int i = 0; i < scene->model_count; i++)
        bytes_append(paths, scene->models[i].file.path, strlen(scene->models[i].file.path) + 1);
    for (int i = 0; i < models->count; i++) {
        const Bytes *more = &models->items[i].model->dependencies;
        if (more->count > 0)
            bytes_append(paths, more->items, (size_t)more->count);
    }
}

static Status read_source(SceneDocument *document)
{
    /* The stamp is taken first, so that a change during the load triggers another load. */
    const FileStamp source = stamp_of_source(document);
    Scene *scene = memory_zeroed(1, sizeof *scene);
    ModelStore models = {0};
    const Status status = options_load_scene(document->options, document->source, scene, &models,
                                             &document->read_error);
    list_dependencies(document, scene, &models);
    document->read_stamp = document->polled_stamp = source + stamp_of_models(document);

    model_store_release(status == STATUS_DONE ? &document->store : &models);
    if (status == STATUS_DONE) {
        document->scene = *scene;
        document->store = models;
        document->read_error.text[0] = '\0';
        document_mark_clean(document);
    }
    free(scene);
    return status;
}

Status document_create(SceneDocument **document, const Options *options, const char *source,
                       Error *error)
{
    SceneDocument *fresh = memory_zeroed(1, sizeof *fresh);
    fresh->options = options;
    fresh->source = source;
    fresh->watched = file_is_regular(source);
    const Status status = read_source(fresh);
    if (status == STATUS_DONE) {
        *document = fresh;
    } else {
        *error = fresh->read_error;
        document_destroy(fresh);
    }
    return status;
}

void document_destroy(SceneDocument *document)
{
    if (!document)
        return;
    autosave_close(&document->autosave);
    model_store_release(&document->store);
    free(document->dependencies.items);
    free(document);
}

bool document_is_stale(SceneDocument *document)
{
    struct stat status;
    if (!file_is_regular(document->source) && stat(document->source, &status) == 0 &&
        !S_ISDIR(status.st_mode))
        return false; /* A pipe can be read only once. */
    const FileStamp before = document->polled_stamp;
    document->polled_stamp = stamp_of_source(document) + stamp_of_models(document);
    return document->polled_stamp == before && document->polled_stamp != document->read_stamp;
}

bool document_reload(SceneDocument *document)
{
    if (read_source(document) != STATUS_DONE)
        return false;
    /* What was saved has edits that this scene lacks, so the next save must not replace it. */
    document->saved_as[0] = '\0';
    return true;
}

void document_set_zones(SceneDocument *document, const Zones *zones)
{
    zones_to_scene(zones, &document->scene);
    document->unsaved = document->autosave_due = true;
}

void document_mark_clean(SceneDocument *document)
{
    document->unsaved = document->autosave_due = false;
    autosave_remove(&document->autosave);
}

static Scene scene_with_seed(const SceneDocument *document, int32_t seed)
{
    Scene scene = document->scene;
    scene.seed = (Seed){true, seed};
    return scene;
}

bool document_autosave(SceneDocument *document, int32_t seed, Error *error)
{
    const Scene scene = scene_with_seed(document, seed);
    document->autosave_due = false;
    return autosave_write(&document->autosave, &scene, error);
}

static bool save_under_new_name(const Scene *scene, char path[PATH_SIZE], Error *error)
{
    const int placeholder = file_create_numbered(path, "tank", "-", ".ini", 0666);
    if (placeholder < 0)
        return error_from_errno(error, path, "write");
    close(placeholder);
    const bool saved = scene_save(scene, path, error);
    if (!saved)
        unlink(path);
    return saved;
}

/* Sets `path` to where it saved, and `backup` to the new name of a file that was there before. */
static bool save_scene(const SceneDocument *document, const Scene *scene, char path[PATH_SIZE],
                       char backup[PATH_SIZE], Error *error)
{
    const bool ours =
        document->saved_as[0] && stamp_of(document->saved_as) == document->saved_stamp;
    if (!ours && !document->options->save)
        return save_under_new_name(scene, path, error);
    snprintf(path, PATH_SIZE, "%s", ours ? document->saved_as : document->options->save);
    if (ours)
        return scene_save(scene, path, error);
    Bytes text = {0};
    const bool saved = scene_write(scene, path, &text, error) &&
                       file_write_with_backup(path, &text, backup, error);
    free(text.items);
    return saved;
}

bool document_save(SceneDocument *document, int32_t seed, Message *message)
{
    char path[PATH_SIZE];
    char backup[PATH_SIZE] = "";
    const Scene scene = scene_with_seed(document, seed);
    Error error;
    if (!save_scene(document, &scene, path, backup, &error)) {
        *message = message_format("%s", error.text);
        return false;
    }

    memcpy(document->saved_as, path, PATH_SIZE);
    document->saved_stamp = stamp_of(path);
    document_mark_clean(document);
    if (document->saved_stamp == stamp_of_source(document)) {
        document->read_stamp = document->saved_stamp + stamp_of_models(document);
        document->read_error.text[0] = '\0';
    }
    *message =
        message_format("Saved as %s%s%s", path, backup[0] ? "; the old one is now " : "", backup);
    return true;
}
