/* The game, from its first fish to the win. */
#include <inttypes.h>

#include "app/honours.h"
#include "app/player.h"
#include "app/scoreboard.h"
#include "app/session.h"
#include "base/text.h"

enum { WIN_DELAY = TICK_RATE / 2 };

typedef struct {
    enum { PLAYING, PAUSED, WON } phase;
    Player player;
    Honours honours;
    bool warned; /* of a thin link */
} Play;

static void new_game(Session *session, Play *play)
{
    *play = (Play){.warned = play->warned};
    tank_fill(&session->tank, &session->document->scene, session_seed(session));
    player_take_eel(&play->player, session);
}

static Status open_play(Session *session, void *self, Error *error)
{
    const Status status = session_load(session, "classic", error);
    if (status != STATUS_DONE)
        return status;
    if (session->document->scene.eel.count == 0) {
        error_at(error, (Place){session->document->source, 0},
                 "there is no eel to steer; eel.count is 0");
        return STATUS_FAILED;
    }
    new_game(session, self);
    return STATUS_DONE;
}

static void warn_of_thin_link(Session *session, Play *play)
{
    play->warned = true;
    if (rig_follows(&session->rig))
        session_warn_of_smear(session);
    else
        session_notify(session, GOLD, "Slow link: the scene is calmed");
}

static bool advance(Session *session, void *self, double seconds)
{
    Play *play = self;
    if (play->phase == PAUSED || (play->phase == PLAYING && !session_is_uppermost(session, self))) {
        session_hush(session); /* the pause or the help wants its row */
        return false;
    }
    tank_run(&session->tank, seconds);
    const Moment *moment = session->tank.moment;
    if (play->phase == PLAYING && moment->tick - moment->tally.ticks_played > WIN_DELAY) {
        play->phase = WON;
        honours_claim(&play->honours, session);
        session->tank.game->driver = (Driver){0}; /* for a lap of honour */
    }
    if (session->thin && !play->warned)
        warn_of_thin_link(session, play);
    return true;
}

static void interrupt(Session *session, void *self)
{
    (void)session;
    Play *play = self;
    player_let_go(&play->player);
    if (play->phase == PLAYING)
        play->phase = PAUSED;
}

static void hear(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Play *play = self;
    if (play->phase == PLAYING)
        player_hear(&play->player, action, key);
}

static bool act(Session *session, void *self, Action action)
{
    Play *play = self;
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_let_go(&play->player);
    if (action == ACTION_RESTART || (play->phase == WON && action == ACTION_ACCEPT))
        new_game(session, play);
    else if (play->phase == PLAYING && (action == ACTION_PAUSE || action == ACTION_BACK))
        interrupt(session, play);
    else if (action == ACTION_BACK)
        session_go(session, &ACTIVITY_MENU);
    else if (play->phase == PAUSED &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        play->phase = PLAYING;
    else
        return false;
    return true;
}

static void compose(const Session *session, const void *self, View *view)
{
    const Play *play = self;
    view->cues = play->phase != WON && session->tank.stage->scene.mode != MODE_WATCH;
    if (play->phase == WON && session_is_uppermost(session, self) &&
        moment_leads(session->tank.moment, 0))
        view->title = "YOU WIN";
}

/* One line at the top, since people pause in order to look. */
static void write_pause(const Session *session, Page *page)
{
    const Bindings *bindings = session->bindings;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Paused  %s resumes ", bindings_name(bindings, ACTION_PAUSE).text);
    if (page->columns >= 72)
        text_append(text, sizeof text, " %s restarts  Esc menu ",
                    bindings_name(bindings, ACTION_RESTART).text);
    text_append(text, sizeof text, " seed %" PRId32 " ", session->tank.stage->seed);
    panel_draw_line(page, 0, CHOSEN, text);
}

static void write_win(const Session *session, const Play *play, Page *page)
{
    const Moment *moment = session->tank.moment;
    const int64_t tenths = moment->tally.ticks_played * 10 / TICK_RATE;
    Panel panel = {0};
    panel_head(&panel, "%s", moment_leads(moment, 0) ? "You win!" : "A rival ate more");
    panel_add(&panel, BRIGHT, "", "%d fish in %" PRId64 ":%02" PRId64 ".%" PRId64,
              moment->eels.items[0].eaten, tenths / 600, tenths / 10 % 60, tenths % 10);
    panel_add(&panel, FAINT, "", "seed %" PRId32, session->tank.stage->seed);
    honours_write(&play->honours, &panel, page);
    panel_add(&panel, GOLD, "", "%s again  Esc menu  %s quit",
              bindings_name(session->bindings, ACTION_RESTART).text,
              bindings_name(session->bindings, ACTION_QUIT).text);
    panel_draw(&panel, page, session->sight.rows, 0.95f);
}

static void write_page(const Session *session, const void *self, Page *page)
{
    const Play *play = self;
    scoreboard_write(page, session->bindings, session->tank.stage, session->tank.moment);
    if (play->phase == PAUSED && session_is_uppermost(session, self))
        write_pause(session, page);
    if (play->phase == WON && session_is_uppermost(session, self))
        write_win(session, play, page);
}

static void explain(const Session *session, Panel *panel, bool roomy)
{
    const Bindings *bindings = session->bindings;
    panel_head(panel, "Eat the %s fish", session_prey_hue(session));
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_RIGHT, "swim that way");
    panel_add_keys(panel, bindings, ACTION_LEFT, ACTION_RIGHT, "turn left, right");
    panel_add_keys(panel, bindings, ACTION_CLIMB, ACTION_DIVE, "climb, dive");
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_LUNGE, "lunge");
    panel_add_keys(panel, bindings, ACTION_PAUSE, ACTION_RESTART, "pause, restart");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    if (!roomy) {
        panel_add(panel, CYAN, "", "▲ ▼: the fish is above, below");
        return;
    }
    panel_add_keys(panel, bindings, ACTION_LOOK_UP, ACTION_LOOK_RIGHT,
                   "orbit, or turn the free camera");
    panel_add_keys(panel, bindings, ACTION_ZOOM_IN, ACTION_ZOOM_OUT, "zoom, or fly it");
    panel_add(panel, PLAIN, "Esc", "back");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "The nearest fish is marked: ▲ above you,");
    panel_add(panel, CYAN, "", "▼ below you, or [ ] or = if level.");
    panel_add(panel, PLAIN, "", "Shadows show where things really are.");
    panel_add(panel, PLAIN, "", "Fish dart away, but they soon tire.");
}

const Activity ACTIVITY_PLAY = {.size = sizeof(Play),
                                .rows = 1,
                                .open = open_play,
                                .advance = advance,
                                .interrupt = interrupt,
                                .compose = compose,
                                .write = write_page,
                                .hear = hear,
                                .act = act,
                                .explain = explain};
