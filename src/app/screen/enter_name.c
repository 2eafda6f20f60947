/* The name prompt. A kiosk's visitors share one login, so each is first asked for a name. */
#include <string.h>

#include "app/session.h"
#include "base/text.h"
#include "base/utf8.h"

typedef struct {
    char typed[SCORE_NAME_SIZE];
    Source backdrop; /* It is not the playback's own game, so that it is never recorded. */
    double ticks;
} NamePrompt;

static bool update(Session *session, void *self, double seconds)
{
    NamePrompt *prompt = self;
    prompt->ticks += TICK_RATE * fmin(seconds, 1);
    playback_show_source(&session->playback, &prompt->backdrop, prompt->ticks);
    return true;
}

static Status open_prompt(Session *session, void *self, Error *error)
{
    NamePrompt *prompt = self;
    const bool racing = session->start_screen == &SCREEN_RACE;
    const Status status = session_load_scene(session, racing ? "race" : "classic", error);
    if (status == STATUS_DONE) {
        prompt->backdrop.game = game_create(&session->document->scene, session_seed(session));
        update(session, prompt, 0);
    }
    return status;
}

static void close_prompt(Session *session, void *self)
{
    (void)session;
    source_unload(&((NamePrompt *)self)->backdrop);
}

/* Deletes the last letter, together with its combining marks. */
static void delete_last_letter(char *name)
{
    name[utf8_prefix(name, SIZE_MAX, utf8_columns(name) - 1)] = '\0';
}

/* Adds as much of the text as a score has room for. A combining mark needs a letter before it. */
static void append_letters(char name[SCORE_NAME_SIZE], const char *text)
{
    char longer[SCORE_NAME_SIZE + KEY_TEXT_SIZE];
    utf8_copy(longer, sizeof longer, name);
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (text_is_printable(code) && (*longer || utf8_char_columns(code) != 0))
            text_append(longer, sizeof longer, "%s", utf8_encode(code).text);
    }
    utf8_copy(name, score_name_length(longer) + 1, longer);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)session, (void)action;
    char *typed = ((NamePrompt *)self)->typed;
    const Utf8Char character = utf8_encode(code_without_base(key.code));
    if (key.phase == PHASE_RELEASED)
        return;
    if (key.code == CODE_ERASE)
        delete_last_letter(typed);
    else
        append_letters(typed, *key.text ? key.text : character.text);
}

static void accept_name(Session *session, NamePrompt *prompt)
{
    const char *name = text_trim(prompt->typed);
    if (*name)
        snprintf(session->kiosk.name, sizeof session->kiosk.name, "%s", name);
    session_switch(session, session->start_screen);
    /* If the start screen failed to open, there is nowhere else to go. */
    if (session->depth > 0 && session->stack[0].screen == &SCREEN_ENTER_NAME) {
        Error error;
        error_at(&error, NO_LOCATION, "%s", session->notices.current.text);
        session_fail(session, &error);
    }
}

/* Only Enter and Esc are commands here; every other key is text. */
static bool on_action(Session *session, void *self, Action action)
{
    if (action == ACTION_ACCEPT)
        accept_name(session, self);
    else if (action == ACTION_BACK)
        session_switch(session, NULL);
    return true;
}

static void set_view(const Session *session, const void *self, View *view)
{
    (void)session, (void)self;
    view->title = "EELTANK";
}

/* Returns how many spaces make the name as wide as the longest one in Latin letters. */
static int padding_of(const char *name)
{
    return int_max(SCORE_NAME_LETTERS - utf8_columns(name), 0);
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const char *typed = ((const NamePrompt *)self)->typed;
    Panel panel = {0};
    panel_set_heading(&panel, "What is your name?");
    panel_add(&panel, CHOSEN, "", " %s_%*s", typed, padding_of(typed), "");
    if (*typed)
        panel_add(&panel, PLAIN, "Enter", "%-18s", "dive in");
    else
        panel_add(&panel, PLAIN, "Enter", "go as %s%*s", session->kiosk.name,
                  padding_of(session->kiosk.name), "");
    panel_add(&panel, PLAIN, "Esc", "leave");
    panel_draw(&panel, layer, layer->rows, 0.8f);
}

const Screen SCREEN_ENTER_NAME = {.state_size = sizeof(NamePrompt),
                                  .open = open_prompt,
                                  .close = close_prompt,
                                  .update = update,
                                  .set_view = set_view,
                                  .draw_text = draw_text,
                                  .on_key = on_key,
                                  .on_action = on_action};
