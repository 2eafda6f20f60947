/* app/editor/edits.h: the changes that can be made to a tank while it runs.
 *
 * Each goes at once to the session's tank and, if a scene can hold it, to its document. */
#ifndef EELTANK_APP_EDITOR_EDITS_H
#define EELTANK_APP_EDITOR_EDITS_H
#include "app/session.h"

/* Zeroed, nothing is selected. */
typedef struct {
    ZoneId selection;
    int species; /* the one in hand, if the scene has any */
} Editor;

/* NULL if there is none. */
const Zone *editor_selected(const Editor *editor, const Session *session);
/* Lets go of whatever a reload has taken away. */
void editor_validate(Editor *editor, const Session *session);

/* It is put where there is most room, and selected. */
void editor_add(Editor *editor, Session *session, ZoneKind kind);
/* These do nothing without a selection. It is kept in the tank, and to tenths of a unit. */
void editor_delete(Editor *editor, Session *session);
void editor_move_to(const Editor *editor, Session *session, Vec3 centre);
/* `way` is 1 to grow, and -1 to shrink. */
void editor_resize(const Editor *editor, Session *session, float way);

/* Where editor_assign() would send the species: to the selected bowl, unless it lives there or
 * none is selected, and then to NOT_FOUND. */
int editor_next_home(const Editor *editor, const Session *session);
void editor_assign(const Editor *editor, Session *session);

/* Whether editor_mark() would mark one more of the species, rather than unmark them all. */
bool editor_can_mark(const Editor *editor, const Session *session);
void editor_mark(const Editor *editor, Session *session);
#endif
