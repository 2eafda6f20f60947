/* A screen saver: any key or click ends the visit.
 *
 * A key that is still down then would go on typing into the shell. So the screen goes dark at once,
 * but the visit lasts until the key is known to be up, or has had time to show that it is not. */
#include "app/session.h"

/* In seconds. */
static const double REPEAT_DELAY = 0.7, REPEAT_GAP = 0.2, LONGEST_HOLD = 10;

typedef struct {
    bool woken;
    double woken_at, quiet_at;
    KeyCode last; /* to be typed */
} Saver;

static void linger(const Session *session, Saver *saver, double seconds)
{
    if (!saver->woken)
        saver->woken_at = session->now;
    saver->woken = true;
    saver->quiet_at = fmin(session->now + seconds, saver->woken_at + LONGEST_HOLD);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)action;
    Saver *saver = self;
    /* A key that was down before the start, such as the Enter that began it, wakes nothing. */
    if (key.phase == PHASE_TYPED)
        linger(session, saver, saver->woken && key.code == saver->last ? REPEAT_GAP : REPEAT_DELAY);
    else if (key.phase == PHASE_PRESSED || saver->woken)
        linger(session, saver, key.phase == PHASE_RELEASED ? 0 : REPEAT_DELAY);
    saver->last = key.code;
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
        linger(session, self, REPEAT_GAP);
}

static bool update(Session *session, void *self, double seconds)
{
    (void)seconds;
    const Saver *saver = self;
    if (saver->woken && session->now >= saver->quiet_at)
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
