/* The play screen: a single-player game in any mode, with its pause and results. */
#include <inttypes.h>

#include "app/hud/status_line.h"
#include "app/input/player.h"
#include "app/loop.h"
#include "app/screen/results.h"
#include "base/text.h"

/* Seconds from the end of a game to its results. A loser wants to see what happened. */
static const double WIN_DELAY = 0.5, LOSS_DELAY = 1.4;
enum { MAX_BANNER_ROWS = 4 };

typedef struct {
    /* In RUN_WON the world stands still, until the player swims on or leaves. */
    enum { PLAYING, PAUSED, RUN_WON, OVER } phase;
    Mode mode;
    double ended;    /* Seconds since the game was won or lost. */
    int won_at;      /* As in Score. */
    bool swam_on;    /* The player has chosen to go on after winning a run. */
    bool quit_asked; /* The pause is a question: whether to quit. */
    Title title;
    Player player;
    HighScore high_score;
    bool submitted;
    bool warned; /* The player has been warned of a slow link. */
} Play;

/* Every way of leaving a game calls this, so that no score is lost. */
static void submit_score(Session *session, void *self)
{
    Play *play = self;
    if (play->submitted)
        return;
    play->submitted = true;
    high_score_submit(&play->high_score, session, play->won_at);
    if (play->high_score.score.kind == SCORE_DAILY)
        results_keep_daily_line(session, &play->high_score);
}

static void new_game(Session *session, Play *play)
{
    *play = (Play){.mode = play->mode, .warned = play->warned};
    session_start_game(session, play->mode, session_seed(session));
    playback_keep_last_game(&session->playback);
    player_take_eel(&play->player, session);
}

static Status open_play(Session *session, void *self, Error *error)
{
    Play *play = self;
    const int chosen = session->menu_mode;
    const char *scene =
        options_scene(session->options, chosen >= 0 ? chosen : session->options->mode);
    const Status status = session_load_scene(session, scene, error);
    if (status != STATUS_DONE)
        return status;
    if (session->document->scene.eel.count == 0) {
        error_at(error, (SourceLocation){session->document->source, 0},
                 "there is no eel to steer; eel.count is 0");
        return STATUS_FAILED;
    }
    play->mode = chosen >= 0 ? (Mode)chosen : session->document->scene.mode;
    if (mode_hud(play->mode)->command) {
        error_at(error, (SourceLocation){session->document->source, 0},
                 "is for eeltank %s, unless --mode says otherwise", mode_hud(play->mode)->command);
        return STATUS_FAILED;
    }
    new_game(session, play);
    return STATUS_DONE;
}

static void warn_of_slow_link(Session *session, Play *play)
{
    play->warned = true;
    if (camera_control_follows_eel(&session->camera))
        session_warn_slow_link(session);
    else
        session_notify(session, NOTICE_HINT, "Slow link: the scenery holds still");
}

/* The score is saved as the ending closes, and again later if the player swims on. */
static void follow_ending(Session *session, Play *play)
{
    const MatchState *match = &session->playback.snapshot->match;
    if (play->won_at == 0)
        play->won_at = int_max((int)match->ticks_played, 1);
    if (match->phase != RUN_ENDING) {
        play->phase = RUN_WON;
        submit_score(session, play);
    }
}

static bool update(Session *session, void *self, double seconds)
{
    Play *play = self;
    if (play->phase == PAUSED || (play->phase == PLAYING && !session_is_top(session, self))) {
        notices_clear(&session->notices); /* The pause line or the help needs its row. */
        return false;
    }
    if (play->phase == RUN_WON)
        return false;
    playback_advance(&session->playback, seconds);
    const Snapshot *snapshot = session->playback.snapshot;
    const GameState state = snapshot->match.state;
    const bool over = playback_is_over(session->playback.stage, snapshot);
    play->ended += over ? seconds : 0;
    if (state == STATE_WON && !over && !play->swam_on)
        follow_ending(session, play);
    play->title = hud_title(session->playback.stage, snapshot);
    if (play->phase == PLAYING &&
        play->ended > (state == STATE_LOST || play->swam_on ? LOSS_DELAY : WIN_DELAY)) {
        play->phase = OVER;
        submit_score(session, play);
        playback_set_driver(&session->playback, (Driver){0}); /* The autopilot swims on. */
    }
    if (session->slow_link && !play->warned)
        warn_of_slow_link(session, play);
    return true;
}

static void on_interrupt(Session *session, void *self)
{
    (void)session;
    Play *play = self;
    player_release_keys(&play->player);
    if (play->phase == PLAYING)
        play->phase = PAUSED;
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Play *play = self;
    if (play->phase == PLAYING)
        player_key(&play->player, action, key);
}

static void leave(Session *session, Play *play, bool to_menu)
{
    submit_score(session, play);
    if (to_menu)
        session_switch(session, &SCREEN_MENU);
    else
        new_game(session, play);
}

static void resume(Play *play)
{
    if (play->phase == RUN_WON) {
        player_release_keys(&play->player);
        play->swam_on = true;
        play->submitted = false;
    }
    play->phase = PLAYING;
    play->quit_asked = false;
}

/* Handles the keys that only the results offer. */
static bool results_action(Session *session, Play *play, Action action)
{
    if (action == ACTION_SELECT && results_offer_replay(session)) {
        capture_end_last_game(&session->playback.last_game);
        session_switch(session, &SCREEN_REPLAY);
    } else if (action != ACTION_ACCEPT) {
        return false;
    } else if (play->phase == RUN_WON) {
        resume(play);
    } else if (results_lead_to_run(session)) {
        session->menu_mode = MODE_RUN;
        session_switch(session, &SCREEN_PLAY);
    } else {
        leave(session, play, false);
    }
    return true;
}

static bool on_action(Session *session, void *self, Action action)
{
    Play *play = self;
    if ((play->phase == OVER || play->phase == RUN_WON) && results_action(session, play, action))
        return true;
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&play->player);
    /* A run is too long to lose to one mistaken key, so restart and quit only pause it at first. */
    const bool confirm = mode_rules(play->mode)->has_lives && play->ended == 0 &&
                         (action == ACTION_RESTART || action == ACTION_QUIT);
    if (play->phase == PLAYING && (action == ACTION_PAUSE || action == ACTION_BACK || confirm)) {
        on_interrupt(session, play);
        play->quit_asked = action == ACTION_QUIT;
    } else if (play->phase == PAUSED && confirm && action == ACTION_QUIT && !play->quit_asked) {
        play->quit_asked = true;
    } else if (play->phase == PAUSED &&
               (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE ||
                (play->quit_asked && action == ACTION_BACK))) {
        resume(play);
    } else if (action == ACTION_RESTART || action == ACTION_BACK) {
        leave(session, play, action == ACTION_BACK);
    } else {
        return false;
    }
    return true;
}

static void set_view(const Session *session, const void *self, View *view)
{
    const Play *play = self;
    const Snapshot *snapshot = session->playback.snapshot;
    view->fill_window = view->steered = true;
    view->depth_cues = play->phase != OVER && !mode_rules(play->mode)->ambient;
    if (!session_is_top(session, self))
        return;
    if (play->phase == PLAYING && play->title.text[0])
        view->title = play->title.text;
    else if (play->phase == OVER && (snapshot->match.state == STATE_LOST || play->swam_on))
        view->title = "GAME OVER";
    else if (play->phase == RUN_WON || (play->phase == OVER && snapshot_eel_leads(snapshot, 0)))
        view->title = "YOU WIN";
}

/* The pause takes only one line, under any banner or cards, since people pause in order to look. */
static void draw_pause(const Session *session, TextLayer *layer)
{
    const Bindings *bindings = session->bindings;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Paused  %s resumes ",
             bindings_key_name(bindings, ACTION_PAUSE).text);
    if (layer->columns >= 72)
        text_append(text, sizeof text, " %s restarts  Esc menu ",
                    bindings_key_name(bindings, ACTION_RESTART).text);
    text_append(text, sizeof text, " seed %" PRId32 " ", playback_game(&session->playback)->seed);
    int row = 0;
    while (row < MAX_BANNER_ROWS && !text_layer_is_clear(layer, layer->columns / 2, row, 1))
        row++;
    panel_draw_line(layer, row, CHOSEN, text);
}

static void draw_quit_question(const Session *session, TextLayer *layer)
{
    Panel panel = {0};
    panel_set_heading(&panel, "Paused. Quit this run?");
    panel_add_keys(&panel, session->bindings, ACTION_LUNGE, ACTION_LUNGE, "no, swim on");
    panel_add_keys(&panel, session->bindings, ACTION_QUIT, ACTION_QUIT, "yes, quit");
    panel_draw(&panel, layer, session->projection.rows, 0);
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const Play *play = self;
    status_line_draw(layer, session->bindings, session->playback.stage, session->playback.snapshot,
                     0);
    if (!session_is_top(session, self))
        return;
    const ModeHud *hud = mode_hud(play->mode);
    if (hud->draw_overlay && (play->phase == PLAYING || play->phase == PAUSED))
        hud->draw_overlay(layer, &session->projection, session->playback.snapshot);
    if (play->phase == PAUSED && play->quit_asked)
        draw_quit_question(session, layer);
    else if (play->phase == PAUSED)
        draw_pause(session, layer);
    else if (play->phase != PLAYING)
        results_draw(session, &play->high_score, layer);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    const ModeHud *hud = mode_hud(session->playback.stage->scene.mode);
    const bool lanes = session->playback.snapshot->match.lanes;
    panel_set_heading(panel, "Eat the %s fish%s", session_prey_color_name(session),
                      hud->goal ? hud->goal : "");
    player_add_steering_help(panel, session);
    panel_add_keys(panel, bindings, ACTION_PAUSE, ACTION_RESTART, "pause, restart");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    if (!spacious) {
        panel_add(panel, CYAN, "", "%s",
                  lanes ? "Bright things are in your lane" : "▲ ▼: the fish is above, below");
        if (hud->short_tip)
            panel_add(panel, CYAN, "", "%s", hud->short_tip);
        return;
    }
    panel_add_camera_keys(panel, bindings);
    panel_add(panel, PLAIN, "Esc", "back");
    panel_add(panel, PLAIN, "", " ");
    if (lanes) {
        panel_add(panel, CYAN, "", "Bright things are in your lane.");
        panel_add(panel, CYAN, "", "The gauge counts the fish in each lane.");
    } else {
        panel_add(panel, CYAN, "", "The nearest fish is marked: ▲ above you,");
        panel_add(panel, CYAN, "", "▼ below you, or [ ] or = if level.");
    }
    for (int i = 0; i < COUNT_OF(hud->tips) && hud->tips[i]; i++)
        panel_add(panel, PLAIN, "", "%s", hud->tips[i]);
}

const Screen SCREEN_PLAY = {.state_size = sizeof(Play),
                            .text_rows = 1,
                            .open = open_play,
                            .close = submit_score,
                            .update = update,
                            .on_interrupt = on_interrupt,
                            .set_view = set_view,
                            .draw_text = draw_text,
                            .on_key = on_key,
                            .on_action = on_action,
                            .help = add_help};

Status command_play(const Options *options, Error *error)
{
    const Screen *own = options->mode >= 0 ? mode_hud((Mode)options->mode)->screen : NULL;
    return loop_run(options, own ? own : &SCREEN_PLAY, error);
}
