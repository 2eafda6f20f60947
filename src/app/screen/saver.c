/* The screen saver: any key or click ends the session.
 *
 * A key that is still down then would go on typing into the shell. So the picture goes dark at
 * once, but the session lasts until the key is released, or has had time to repeat and has not. */
#include "app/session.h"

/* Seconds to wait for a key's first repeat, for each later one, and at most in all. */
static const double REPEAT_DELAY = 0.7, REPEAT_GAP = 0.2, MAX_HOLD = 10;

typedef struct {
    bool woken;
    double woken_at, exit_at;
    KeyCode last_key; /* The key of the last event. */
} Saver;

static void exit_after(const Session *session, Saver *saver, double seconds)
{
    if (!saver->woken)
        saver->woken_at = session->now;
    saver->woken = true;
    saver->exit_at = fmin(session->now + seconds, saver->woken_at + MAX_HOLD);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)action;
    Saver *saver = self;
    /* A key that was down before the start, such as the Enter that began it, wakes nothing. */
    if (key.phase == PHASE_TYPED)
        exit_after(session, saver,
                   saver->woken && key.code == saver->last_key ? REPEAT_GAP : REPEAT_DELAY);
    else if (key.phase == PHASE_PRESSED || saver->woken)
        exit_after(session, saver, key.phase == PHASE_RELEASED ? 0 : REPEAT_DELAY);
    saver->last_key = key.code;
}

static bool on_action(Session *session, void *self, Action action)
{
    (void)session;
    (void)self;
    (void)action;
    return true;
}

/* A release that comes after the mouse is turned off is not reported, so none is waited for. */
static void on_mouse(Session *session, void *self, Mouse mouse)
{
    if (mouse.action != MOUSE_RELEASED && mouse.action != MOUSE_DRAGGED)
        exit_after(session, self, REPEAT_GAP);
}

static bool update(Session *session, void *self, double seconds)
{
    (void)seconds;
    const Saver *saver = self;
    if (saver->woken && session->now >= saver->exit_at)
        session_switch(session, NULL);
    return false;
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    (void)session;
    for (int row = 0; ((const Saver *)self)->woken && row < layer->rows; row++)
        text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
}

const Screen SCREEN_SAVER = {.state_size = sizeof(Saver),
                             .update = update,
                             .draw_text = draw_text,
                             .on_key = on_key,
                             .on_action = on_action,
                             .on_mouse = on_mouse};
