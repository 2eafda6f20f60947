/* app/editor/autosave.h: a copy of unsaved edits, as a scene file in the user's data folder.
 *
 * An empty marker file lies beside each copy until a later start has reported it, because nobody
 * sees what is printed after a hang-up or a crash. The editor keeps its marker locked, so that
 * a game which starts meanwhile leaves it alone. */
#ifndef EELTANK_APP_EDITOR_AUTOSAVE_H
#define EELTANK_APP_EDITOR_AUTOSAVE_H
#include "base/file.h"
#include "world/scene.h"

typedef struct {
    char path[PATH_SIZE]; /* Empty while there is no copy. */
    bool marked;
    int marker; /* If `marked`, this descriptor holds the lock. */
} Autosave;

/* Writes the scene. The first write takes an unused name, and later ones replace that file. */
bool autosave_write(Autosave *autosave, const Scene *scene, Error *error);
/* Removes the copy, if there is one. */
void autosave_remove(Autosave *autosave);
/* Releases the lock and leaves the copy, for a later start to report. */
void autosave_close(Autosave *autosave);
/* Finds a copy that no start has reported yet, and marks it as reported. False if there is none. */
bool autosave_take_unreported(Autosave *found);
#endif
