#include "app/document.h"

#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "format/scene_write.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { LARGEST_BACKUP = 1 << 24 };

/* 0 for a file that is not there. */
static Stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const Stamp facts[5] = {(Stamp)status.st_ino, (Stamp)status.st_size, (Stamp)status.st_mode,
                            (Stamp)status.st_mtim.tv_sec, (Stamp)status.st_mtim.tv_nsec};
    Stamp stamp = 0;
    for (int i = 0; i < COUNT_OF(facts); i++)
        stamp = (stamp + facts[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return stamp;
}

static Stamp stamp_of_source(const Document *document)
{
    return document->followed ? stamp_of(document->source) : 0;
}

/* Modellers name the file of materials after the model. */
static Stamp stamp_of_materials(const char *model)
{
    const char *dot = strrchr(model, '.');
    char path[PATH_SIZE] = "";
    if (dot)
        text_append(path, sizeof path, "%.*s.mtl", (int)(dot - model), model);
    return stamp_of(path);
}

static Stamp stamp_of_models(const Document *document)
{
    Stamp stamp = 0;
    for (int i = 0; i < document->model_count; i++)
        stamp += stamp_of(document->models[i]) + stamp_of_materials(document->models[i]);
    return stamp;
}

static Status read_source(Document *document)
{
    /* Taken first, so that a change in the middle of the reading leads to another. */
    const Stamp source = stamp_of_source(document);
    Scene *scene = memory_zeroed(1, sizeof *scene);
    const Status status =
        game_load_scene(document->options, document->source, scene, &document->fault);
    document->model_count = scene->model_count;
    for (int i = 0; i < scene->model_count; i++)
        memcpy(document->models[i], scene->models[i].file.path, MODEL_PATH_SIZE);
    document->read = document->seen = source + stamp_of_models(document);

    scene_release(status == STATUS_DONE ? &document->scene : scene);
    if (status == STATUS_DONE) {
        document->scene = *scene;
        document->fault.text[0] = '\0';
        document->unsaved = false;
    }
    free(scene);
    return status;
}

Status document_create(Document **document, const Options *options, const char *source,
                       Error *error)
{
    Document *fresh = memory_zeroed(1, sizeof *fresh);
    fresh->options = options;
    fresh->source = source;
    fresh->followed = file_is_plain(source);
    const Status status = read_source(fresh);
    if (status == STATUS_DONE) {
        *document = fresh;
    } else {
        *error = fresh->fault;
        document_destroy(fresh);
    }
    return status;
}

void document_destroy(Document *document)
{
    if (document)
        scene_release(&document->scene);
    free(document);
}

bool document_is_stale(Document *document)
{
    struct stat status;
    if (!file_is_plain(document->source) && stat(document->source, &status) == 0 &&
        !S_ISDIR(status.st_mode))
        return false; /* a pipe can be read only once */
    const Stamp before = document->seen;
    document->seen = stamp_of_source(document) + stamp_of_models(document);
    return document->seen == before && document->seen != document->read;
}

bool document_reload(Document *document)
{
    if (read_source(document) != STATUS_DONE)
        return false;
    /* What was saved has edits that this scene lacks, so the next save must not replace it. */
    document->saved_as[0] = '\0';
    return true;
}

void document_furnish(Document *document, const Furnishing *furnishing)
{
    furnishing_put_in(furnishing, &document->scene);
    document->unsaved = true;
}

/* The first of BEFORE1AFTER, BEFORE2AFTER and so on that names nothing. */
static void find_free_name(char path[PATH_SIZE], const char *before, const char *between,
                           const char *after)
{
    struct stat status;
    for (int number = 1; number == 1 || lstat(path, &status) == 0; number++) {
        path[0] = '\0';
        text_append(path, PATH_SIZE, "%.4000s%s%d%s", before, between, number, after);
    }
}

static bool back_up(const char *path, char backup[PATH_SIZE], Error *error)
{
    Bytes bytes = {0};
    find_free_name(backup, path, ".~", "~");
    const bool copied =
        file_read(path, LARGEST_BACKUP, &bytes, error) && file_write(backup, &bytes, error);
    free(bytes.items);
    return copied;
}

/* Sets the path to save to, and that of the copy that has been made of what is there, if any. */
static bool make_way(const Document *document, char path[PATH_SIZE], char backup[PATH_SIZE],
                     Error *error)
{
    const bool ours = document->saved_as[0] && stamp_of(document->saved_as) == document->saved;
    if (!ours && !document->options->save) {
        find_free_name(path, "tank", "-", ".ini");
        return true;
    }
    snprintf(path, PATH_SIZE, "%s", ours ? document->saved_as : document->options->save);
    return ours || !file_is_plain(path) || back_up(path, backup, error);
}

bool document_save(Document *document, int32_t seed, Error *message)
{
    char path[PATH_SIZE];
    char backup[PATH_SIZE] = "";
    const Seed own = document->scene.seed;
    document->scene.seed = (Seed){true, seed};
    const bool saved =
        make_way(document, path, backup, message) && scene_save(&document->scene, path, message);
    document->scene.seed = own;
    if (!saved)
        return false;

    memcpy(document->saved_as, path, PATH_SIZE);
    document->saved = stamp_of(path);
    document->unsaved = false;
    if (document->saved == stamp_of_source(document)) {
        document->read = document->saved + stamp_of_models(document);
        document->fault.text[0] = '\0';
    }
    error_at(message, NOWHERE, "Saved as %s%s%s", path, backup[0] ? "; the old one is now " : "",
             backup);
    return true;
}
