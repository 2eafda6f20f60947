/* app/editor/scene_document.h: the scene of a visit, as it is read, edited, saved and read again.
 */
#ifndef EELTANK_APP_EDITOR_SCENE_DOCUMENT_H
#define EELTANK_APP_EDITOR_SCENE_DOCUMENT_H
#include "app/editor/autosave.h"
#include "app/notices.h"
#include "app/options.h"
#include "base/file.h"
#include "world/game.h"

/* A digest of what the system says of some files, which changes when any of them does. */
typedef uint64_t FileStamp;

typedef struct {
    const Options *options;
    const char *source; /* a built-in scene or a path */
    Scene scene;
    bool unsaved; /* It has edits that the user has neither saved nor discarded. */
    Autosave autosave;
    bool autosave_due; /* It has been edited since the last attempt to autosave. */

    bool watched;                             /* the source is a file that can be read again */
    char models[MAX_MODELS][MODEL_PATH_SIZE]; /* named in the last reading, even if that failed */
    int model_count;
    FileStamp read_stamp,
        polled_stamp; /* of the source and the models: at that reading, and at the last look */
    Error read_error; /* of that reading; empty if it went well */

    char saved_as[PATH_SIZE]; /* empty until it has been saved */
    FileStamp saved_stamp;
} SceneDocument;

/* It borrows the options and the source. `*document` is set only on success. */
Status document_create(SceneDocument **document, const Options *options, const char *source,
                       Error *error);
/* It may be NULL. */
void document_destroy(SceneDocument *document);

/* Looks at its files. Returns whether they have changed since they were read, but not since the
 * last look: so a file is not caught while an editor has it half written, or moved aside. */
bool document_is_stale(SceneDocument *document);
/* On failure it keeps its scene and its edits, and has a fault. */
bool document_reload(SceneDocument *document);

void document_set_zones(SceneDocument *document, const Zones *zones);
/* Saves it with that seed, and never at the cost of a file that it did not write. Whether or not
 * it succeeds, the message says what happened. */
bool document_save(SceneDocument *document, int32_t seed, Message *message);
/* Writes the unsaved edits, with that seed, to the autosave file. The file outlasts the program,
 * unless the edits are saved or discarded. */
bool document_autosave(SceneDocument *document, int32_t seed, Error *error);
/* Marks the edits as needing no saving, and removes their autosave file. The scene keeps them. */
void document_mark_clean(SceneDocument *document);
#endif
