/* app/editor/mouse.h: mouse picking and dragging in the editor.
 *
 * A press selects a zone, and a drag moves it: sideways and up with the left button, sideways and
 * in depth with another. The wheel resizes it. A click on a fish marks that fish, and makes its
 * species the current one. */
#ifndef EELTANK_APP_EDITOR_MOUSE_H
#define EELTANK_APP_EDITOR_MOUSE_H
#include "app/editor/edits.h"

/* A zeroed EditorMouse has no button down. */
typedef struct {
    bool down, dragged;
    Mouse press;
    Vec3 start; /* The selected zone's centre at the press. */
    bool on_fish;
    FishPose fish;
} EditorMouse;

void editor_mouse_event(EditorMouse *state, Editor *editor, Session *session, Mouse mouse);
#endif
