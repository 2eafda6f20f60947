/* A kiosk's visitors all have one login, so each is first asked for a name. */
#include <string.h>

#include "app/session.h"
#include "base/text.h"

typedef struct {
    char typed[SCORE_NAME_SIZE];
    Game *backdrop; /* it is not the tank's own, so that it stays out of any recording */
    double ticks;
} Naming;

static bool advance(Session *session, void *self, double seconds)
{
    Naming *naming = self;
    naming->ticks += TICK_RATE * fmin(seconds, 1);
    const Moment *moment = game_at(naming->backdrop, naming->ticks);
    tank_show(&session->tank, naming->backdrop->stage, moment);
    return true;
}

static Status open_naming(Session *session, void *self, Error *error)
{
    Naming *naming = self;
    const bool racing = session->first == &ACTIVITY_RACE;
    const Status status = session_load(session, racing ? "race" : "classic", error);
    if (status == STATUS_DONE) {
        naming->backdrop = game_create(&session->document->scene, session_seed(session));
        advance(session, naming, 0);
    }
    return status;
}

static void close_naming(Session *session, void *self)
{
    (void)session;
    game_destroy(((Naming *)self)->backdrop);
}

static void rub_out(char *text)
{
    char *end = text + strlen(text);
    while (end > text && (*--end & 0xc0) == 0x80)
        continue;
    *end = '\0';
}

static void hear(Session *session, void *self, Action action, Key key)
{
    (void)session, (void)action;
    char *typed = ((Naming *)self)->typed;
    const KeyCode code = key.capital ? key.code - CODE_TO_SMALL : key.code;
    if (key.stroke == STROKE_RELEASED)
        return;
    if (code == CODE_DELETE)
        rub_out(typed);
    else if (!page_can_show(code) || code >= 0x800 || page_width_of(typed) == SCORE_NAME_LETTERS)
        return;
    else if (code < 0x80)
        text_append(typed, SCORE_NAME_SIZE, "%c", (int)code);
    else
        text_append(typed, SCORE_NAME_SIZE, "%c%c", (int)(0xc0 | code >> 6),
                    (int)(0x80 | (code & 0x3f)));
}

static void let_in(Session *session, Naming *naming)
{
    const char *name = text_trim(naming->typed);
    if (*name)
        snprintf(session->kiosk.name, sizeof session->kiosk.name, "%s", name);
    session_go(session, session->first);
    /* If that would not open, there is nowhere else to go. */
    if (session->depth > 0 && session->layers[0].activity == &ACTIVITY_NAMING)
        session_fail(session, &session->notice);
}

/* Every other key is a letter. */
static bool act(Session *session, void *self, Action action)
{
    if (action == ACTION_ACCEPT)
        let_in(session, self);
    else if (action == ACTION_BACK)
        session_go(session, NULL);
    return true;
}

static void compose(const Session *session, const void *self, View *view)
{
    (void)session, (void)self;
    view->title = "EELTANK";
}

static void write_page(const Session *session, const void *self, Page *page)
{
    const char *typed = ((const Naming *)self)->typed;
    Panel panel = {0};
    panel_head(&panel, "What is your name?");
    panel_add(&panel, CHOSEN, "", " %s_%*s", typed, SCORE_NAME_LETTERS - page_width_of(typed), "");
    if (*typed)
        panel_add(&panel, PLAIN, "Enter", "%-18s", "dive in");
    else
        panel_add(&panel, PLAIN, "Enter", "go as %-12s", session->kiosk.name);
    panel_add(&panel, PLAIN, "Esc", "leave");
    panel_draw(&panel, page, page->rows, 0.8f);
}

const Activity ACTIVITY_NAMING = {.size = sizeof(Naming),
                                  .open = open_naming,
                                  .close = close_naming,
                                  .advance = advance,
                                  .compose = compose,
                                  .write = write_page,
                                  .hear = hear,
                                  .act = act};
