/* The join screen: a client's view of a multiplayer game, which the server runs and which cannot be
 * paused. Networking and client-side prediction are in net/client. If the menu opens it and there
 * is no server, it shows a match against bots instead. */
#include <errno.h>

#include "app/hud/status_line.h"
#include "app/input/player.h"
#include "app/loop.h"
#include "app/screen/bot_match.h"
#include "base/clock.h"
#include "base/text.h"
#include "base/utf8.h"
#include "net/client/client.h"
#include "net/socket.h"

typedef struct {
    Session *session;
    Client *client; /* It is NULL in a match against bots. */
    BotMatch bots;
    ServerIdentity server;
    bool announced; /* The player has been told whose server it is. */
    Player player;
    Title title;
    int followed;  /* The eel that the camera follows. */
    bool watching; /* The player has been told that they are a spectator. */
} Join;

static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    Join *join = context;
    return player_steer(&join->player, stage, snapshot, eel, join->session->now);
}

/* The client calls this with each snapshot from the server. Nothing is recorded until the screen
 * has opened and owns the playback. A spectator's view does not become the last game. */
static void record(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Join *join = context;
    Playback *playback = &join->session->playback;
    if (!join->client->stage)
        return;
    const int own = join->client->receiver.state.eel;
    Snapshot seen = *snapshot; /* This shallow copy shares the lists. */
    seen.match.followed_eel = own != NOT_FOUND                   ? own
                              : join->followed < seen.eels.count ? join->followed
                                                                 : 0;
    if (own != NOT_FOUND)
        playback_record(playback, stage, &seen);
    else
        capture_add(&playback->source.capture, stage, &seen);
}

static void show(Session *session, Join *join)
{
    Client *client = join->client;
    playback_show(&session->playback, client->stage, &client->shown);
    if (client->eel != NOT_FOUND)
        join->followed = client->eel;
    else if (join->followed >= client->shown.eels.count)
        join->followed = 0;
    session->playback.followed_eel = join->followed;
    join->title = hud_title(client->stage, &client->shown);
}

static Status open_join(Session *session, void *self, Error *error)
{
    Join *join = self;
    const Options *options = session->options;
    *join = (Join){.session = session, .player = {.session = session}};
    const char *address = options->files.count > 0 ? options->files.items[0] : NULL;
    const int socket = socket_connect(address, &join->server, error);
    if (socket < 0 && socket_found_no_server(errno) && session_has_menu(session))
        return bot_match_open(&join->bots, session, &join->player, error);
    if (socket < 0)
        return STATUS_FAILED;
    Hello hello = {.plays = !options->spectate, .name_is_login = !options->name};
    utf8_copy(hello.name, sizeof hello.name, options_player_name(options));
    join->client = client_create(socket, &hello, (ClientHooks){steer, record, join}, clock_now());
    Error cause;
    if (!client_wait_for_snapshot(join->client, &cause)) {
        client_destroy(join->client);
        error_at(error, (SourceLocation){join->server.name, 0}, "%s", cause.text);
        return STATUS_FAILED;
    }
    session->now = clock_now();
    playback_clear(&session->playback);
    show(session, join);
    return STATUS_DONE;
}

/* The next screen has already taken over the playback, unless the session is ending. */
static void close_join(Session *session, void *self)
{
    const Join *join = self;
    if (!join->client)
        return;
    if (session->playback.snapshot == &join->client->shown)
        playback_clear(&session->playback);
    client_destroy(join->client);
}

static void on_disconnect(Session *session, const Join *join, const Error *cause)
{
    Error error;
    error_at(&error, (SourceLocation){join->server.name, 0}, "%s", cause->text);
    if (session_has_menu(session))
        session_back(session);
    if (session->stack[0].screen == &SCREEN_JOIN)
        session_fail(session, &error);
    else
        session_notify(session, NOTICE_ERROR, "%s", error.text);
}

static void announce_role(Session *session, Join *join)
{
    const bool watching = !join->client->playing;
    const ServerIdentity *server = &join->server;
    Message host = {""};
    if (!join->announced)
        host = message_format(*server->owner ? "Joined %s's server" : "Joined the server at %s",
                              *server->owner ? server->owner : server->name);
    if (watching && !join->watching)
        session_notify(session, NOTICE_HINT, "%s%s%s. %s follows another eel", host.text,
                       join->announced ? "" : ". ",
                       session->options->spectate ? "You are watching"
                                                  : "The tank is full, so you watch",
                       bindings_key_name(session->bindings, ACTION_SELECT).text);
    else if (join->watching && !watching)
        session_notify(session, NOTICE_SUCCESS, "A place is free: you have an eel");
    else if (!join->announced)
        session_notify(session, NOTICE_HINT, "%s", host.text);
    join->announced = true;
    join->watching = watching;
}

static bool update(Session *session, void *self, double seconds)
{
    Join *join = self;
    if (!join->client) {
        const bool moved =
            session_is_top(session, self) && bot_match_update(&join->bots, session, seconds);
        join->title = hud_title(session->playback.stage, session->playback.snapshot);
        return moved;
    }
    Error cause;
    const bool alive = client_advance(join->client, session->now, &cause);
    show(session, join);
    if (alive)
        announce_role(session, join);
    else
        on_disconnect(session, join, &cause);
    return true;
}

/* A shared game cannot pause, so a bot steers for as long as a local game would be paused. */
static void on_interrupt(Session *session, void *self)
{
    (void)session;
    Join *join = self;
    if (!join->client) {
        bot_match_on_interrupt(&join->bots);
        return;
    }
    player_release_keys(&join->player);
    client_set_away(join->client, join->client->playing);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Join *join = self;
    if (!join->bots.paused)
        player_key(&join->player, action, key);
    if (!join->client)
        return;
    if (key.phase != PHASE_RELEASED)
        client_set_away(join->client, false);
    if (action_has(action, FLAG_STEERS))
        client_resample_input(join->client);
}

static bool on_action(Session *session, void *self, Action action)
{
    Join *join = self;
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&join->player);
    if (!join->client)
        return bot_match_on_action(&join->bots, session, action);
    if (action == ACTION_SELECT && join->watching)
        join->followed++;
    else if (action == ACTION_BACK && session_has_menu(session))
        session_back(session);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        session_notify(session, NOTICE_HINT, "A shared tank cannot be paused. %s leaves it",
                       bindings_key_name(session->bindings, ACTION_QUIT).text);
    else
        return false;
    return true;
}

static bool has_eel(const Join *join)
{
    return !join->client || join->client->eel != NOT_FOUND;
}

static void set_view(const Session *session, const void *self, View *view)
{
    const Join *join = self;
    view->fill_window = view->steered = true;
    view->depth_cues = has_eel(join);
    if (session_is_top(session, self) && !join->bots.paused && join->title.text[0])
        view->title = join->title.text;
}

static void draw_for_spectator(const Session *session, const EelPose *followed, TextLayer *layer)
{
    const int row = layer->rows - 1;
    char keys[TEXT_SIZE];
    snprintf(keys, sizeof keys, " %s next  %s help",
             bindings_key_name(session->bindings, ACTION_SELECT).text,
             bindings_key_name(session->bindings, ACTION_HELP).text);
    text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
    const int column = text_layer_write(layer, 0, row, PLAIN, " watching ");
    if (followed)
        text_layer_write(layer, column, row, style_of_color(followed->color), followed->name);
    text_layer_write(layer, layer->columns - utf8_columns(keys), row, FAINT, keys);
}

static void draw_link_state(const Session *session, const Client *client, TextLayer *layer)
{
    const double silence = session->now - client->receiver.snapshot_at;
    if (silence > 1) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " Waiting for the server: %d s ", (int)silence);
        panel_draw_line(layer, 1, RED, text);
        if (client->playing)
            panel_draw_line(layer, 2, GOLD, " A bot steers; your score is kept ");
    } else if (client->away) {
        panel_draw_line(layer, 2, GOLD, " A bot steers until you press a key ");
    }
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const Join *join = self;
    const Snapshot *snapshot = session->playback.snapshot;
    const Snapshot *latest = join->client ? &join->client->latest : snapshot;
    const int marked = join->followed < snapshot->eels.count ? join->followed : NOT_FOUND;
    const bool playing = has_eel(join);
    const Stage *stage = session->playback.stage;
    const ModeHud *hud = hud_of(stage, snapshot);
    if (hud->draw_labels)
        hud->draw_labels(layer, &session->projection, snapshot, marked, playing ? "YOU" : "▼");
    if (hud->draw_standings && hud == hud_of(stage, latest))
        hud->draw_standings(layer, layer->rows - 1 - hud->standings_rows, stage, latest, marked);
    if (playing)
        status_line_draw(layer, session->bindings, stage, snapshot, marked);
    else
        draw_for_spectator(session, marked == NOT_FOUND ? NULL : &snapshot->eels.items[marked],
                           layer);
    if (join->client)
        draw_link_state(session, join->client, layer);
    else if (session_is_top(session, self))
        bot_match_draw_text(&join->bots, session, layer);
    if (hud->draw_scoreboard && latest->match.state != STATE_PLAYING &&
        session_is_top(session, self))
        hud->draw_scoreboard(layer, session->projection.rows, latest, marked);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Loop round %s fish for points", session_prey_color_name(session));
    const bool local = playback_game(&session->playback) != NULL;
    player_add_steering_help(panel, session);
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    if (local)
        panel_add_keys(panel, bindings, ACTION_PAUSE, ACTION_RESTART, "pause, restart");
    else
        panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "next eel, if you watch");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    if (!local)
        panel_add(panel, CYAN, "", "The round goes on while you read.");
    if (!spacious)
        return;
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "Your eel is the one tagged YOU.");
    panel_add(panel, CYAN, "", "Bright things are in your lane.");
    const ModeHud *hud = mode_hud(MODE_ARENA);
    for (int i = 0; i < COUNT_OF(hud->tips) && hud->tips[i]; i++)
        panel_add(panel, PLAIN, "", "%s", hud->tips[i]);
}

const Screen SCREEN_JOIN = {.state_size = sizeof(Join),
                            .text_rows = 2,
                            .standalone = true,
                            .open = open_join,
                            .close = close_join,
                            .update = update,
                            .on_interrupt = on_interrupt,
                            .set_view = set_view,
                            .draw_text = draw_text,
                            .on_key = on_key,
                            .on_action = on_action,
                            .help = add_help};

static bool server_answers(const Options *options, Error *error)
{
    ServerIdentity peer;
    const int socket =
        socket_connect(options->files.count > 0 ? options->files.items[0] : NULL, &peer, error);
    Error cause;
    return socket >= 0 && (client_probe(socket, &cause) ||
                           error_at(error, (SourceLocation){peer.name, 0}, "%s", cause.text));
}

Status command_join(const Options *options, Error *error)
{
    /* A kiosk connects only after a name has been typed, so the server is checked first. */
    if (options->kiosk && !server_answers(options, error))
        return STATUS_FAILED;
    return loop_run(options, &SCREEN_JOIN, error);
}
