/* Starts, pauses and restarts a match against bots. */
#include "app/screen/bot_match.h"

#include <stdio.h>

enum {
    DEFAULT_EELS = 4,
    /* The tank stops this long after the round, which is well before another would start. */
    RESULTS_SECONDS = 30,
};

/* A player who is still steering when the round ends must not dismiss its results by accident. */
static const double RESULTS_GUARD = 1;

static void start_round(BotMatch *match, Session *session)
{
    Scene scene = session->document->scene;
    scene.mode = MODE_ARENA;
    scene.eel.count = scene.eel.count > 1 ? scene.eel.count : DEFAULT_EELS;
    scene.arena.interval = 2 * RESULTS_SECONDS;
    *match = (BotMatch){.player = match->player};
    playback_start_game(&session->playback, &scene, session_seed(session));
    playback_keep_last_game(&session->playback);
    player_take_eel(match->player, session);
}

Status bot_match_open(BotMatch *match, Session *session, Player *player, Error *error)
{
    const Status status = session_load_scene(session, "arena", error);
    if (status != STATUS_DONE)
        return status;
    match->player = player;
    start_round(match, session);
    session_notify(session, NOTICE_HINT, "No tank is being served, so you play against bots");
    return STATUS_DONE;
}

bool bot_match_update(BotMatch *match, Session *session, double seconds)
{
    if (match->paused)
        notices_clear(&session->notices); /* The pause line needs its row. */
    if (match->paused || match->ended > RESULTS_SECONDS)
        return false;
    playback_advance(&session->playback, seconds);
    if (session->playback.snapshot->match.state != STATE_PLAYING) {
        match->ended += seconds;
        playback_set_driver(&session->playback, (Driver){0});
    }
    return true;
}

void bot_match_on_interrupt(BotMatch *match)
{
    player_release_keys(match->player);
    match->paused = match->ended == 0;
}

bool bot_match_on_action(BotMatch *match, Session *session, Action action)
{
    const bool over = match->ended > 0;
    const bool leaves = action == ACTION_BACK || action == ACTION_RESTART;
    if (!match->paused && !over && (leaves || action == ACTION_PAUSE))
        bot_match_on_interrupt(match);
    else if (action == ACTION_BACK)
        session_back(session);
    else if (action == ACTION_RESTART || (match->ended > RESULTS_GUARD && action == ACTION_ACCEPT))
        start_round(match, session);
    else if (match->paused &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        match->paused = false;
    else
        return false;
    return true;
}

void bot_match_draw_text(const BotMatch *match, const Session *session, TextLayer *layer)
{
    const KeyName restart = bindings_key_name(session->bindings, ACTION_RESTART);
    const KeyName pause = bindings_key_name(session->bindings, ACTION_PAUSE);
    char text[TEXT_SIZE];
    if (match->paused && layer->columns < 60)
        snprintf(text, sizeof text, " Paused  %s resumes  Esc menu ", pause.text);
    else if (match->paused)
        snprintf(text, sizeof text, " Paused  %s resumes  %s restarts  Esc menu ", pause.text,
                 restart.text);
    else
        snprintf(text, sizeof text, " %s again  Esc menu ", restart.text);
    if (match->paused || match->ended > 0)
        panel_draw_line(layer, 0, CHOSEN, text);
}
