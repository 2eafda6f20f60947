/* app/editor/edits.h: the editor's operations on zones (bowls and obstacles) and on fish.
 *
 * Each takes effect at once in the running game and, if a scene can store it, in the document. */
#ifndef EELTANK_APP_EDITOR_EDITS_H
#define EELTANK_APP_EDITOR_EDITS_H
#include "app/session.h"

/* A zeroed Editor has nothing selected. */
typedef struct {
    ZoneId selection;
    int species; /* The current species, if the scene has any. */
} Editor;

/* Returns the selected zone, or NULL. */
const Zone *editor_selected(const Editor *editor, const Session *session);
/* Resets the selection and the species if a reload has removed them. */
void editor_validate(Editor *editor, const Session *session);

/* Adds a zone as far as possible from the others, and selects it. */
void editor_add(Editor *editor, Session *session, ZoneKind kind);
/* The next three do nothing without a selection. The zone stays inside the tank, and snaps to
 * tenths of a unit. */
void editor_delete(Editor *editor, Session *session);
void editor_move_to(const Editor *editor, Session *session, Vec3 centre);
/* `direction` is 1 to grow the zone, and -1 to shrink it. */
void editor_resize(const Editor *editor, Session *session, float direction);

/* Returns the bowl that editor_move_species_to_bowl() would move the current species to. That is
 * the selected bowl, or NOT_FOUND (to roam free) if none is selected or the species lives there
 * already. */
int editor_next_home(const Editor *editor, const Session *session);
void editor_move_species_to_bowl(const Editor *editor, Session *session);

/* Returns whether editor_select_fish() would mark one more fish of the species, and not unmark them
 * all. */
bool editor_can_mark(const Editor *editor, const Session *session);
void editor_select_fish(const Editor *editor, Session *session);
#endif
