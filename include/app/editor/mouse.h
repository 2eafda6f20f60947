/* app/editor/mouse.h: what the mouse does to the picture in the editor.
 *
 * A press selects a piece, and a drag moves it: by the left button across and up, and by another
 * across and away. The wheel resizes it. A click on a fish marks it, and takes its species in hand.
 */
#ifndef EELTANK_APP_EDITOR_MOUSE_H
#define EELTANK_APP_EDITOR_MOUSE_H
#include "app/editor/edits.h"

/* Zeroed, no button is down. */
typedef struct {
    bool down, dragged;
    Mouse press;
    Vec3 start; /* where the selection was then */
    bool on_fish;
    FishPose fish;
} EditorMouse;

void editor_mouse_event(EditorMouse *pointer, Editor *editor, Session *session, Mouse mouse);
#endif
