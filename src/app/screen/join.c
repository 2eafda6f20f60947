/* A stay in a shared tank, which goes on whatever the visitor does. */
#include "app/hud/arena.h"
#include "app/hud/status_line.h"
#include "app/input/player.h"
#include "app/session.h"
#include "base/clock.h"
#include "base/text.h"
#include "base/utf8.h"
#include "net/client/client.h"
#include "net/socket.h"

typedef struct {
    Session *session;
    Client *client;
    ServerIdentity server;
    bool announced; /* They have been told whose server it is. */
    Player player;
    int followed;  /* by a spectator */
    bool watching; /* they have been told that they only watch */
} Stay;

static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    Stay *stay = context;
    return player_steer(&stay->player, stage, snapshot, eel, stay->session->now);
}

/* Until the activity has opened, the tank is not its own. To watch is not a game to be kept. */
static void record(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Stay *stay = context;
    Playback *playback = &stay->session->playback;
    if (!stay->client->stage)
        return;
    const int own = stay->client->receiver.state.eel;
    Snapshot seen = *snapshot; /* it shares the lists */
    seen.match.followed_eel = own != NOT_FOUND                   ? own
                              : stay->followed < seen.eels.count ? stay->followed
                                                                 : 0;
    if (own != NOT_FOUND)
        playback_record(playback, stage, &seen);
    else
        capture_add(&playback->source.capture, stage, &seen);
}

/* In a crowd, brightness finds one's own eel faster than hue does. */
static void dim_rivals(Snapshot *shown, int eel)
{
    const float brightness = mix(0.85f, 0.55f, smoothstep(4, 12, (float)shown->eels.count));
    for (int i = 0; i < shown->eels.count; i++)
        if (i != eel)
            shown->eels.items[i].color = vec3_scale(shown->eels.items[i].color, brightness);
}

static void show(Session *session, Stay *stay)
{
    Client *client = stay->client;
    if (client->eel != NOT_FOUND)
        dim_rivals(&client->shown, client->eel);
    playback_show(&session->playback, client->stage, &client->shown);
    if (client->eel != NOT_FOUND)
        stay->followed = client->eel;
    else if (stay->followed >= client->shown.eels.count)
        stay->followed = 0;
    session->playback.followed_eel = stay->followed;
}

static Status open_join(Session *session, void *self, Error *error)
{
    Stay *stay = self;
    const Options *options = session->options;
    *stay = (Stay){.session = session, .player = {.session = session}};
    const char *address = options->files.count > 0 ? options->files.items[0] : NULL;
    const int socket = socket_connect(address, &stay->server, error);
    if (socket < 0)
        return STATUS_FAILED;
    Hello hello = {.plays = !options->spectate, .name_is_login = !options->name};
    utf8_copy(hello.name, sizeof hello.name, options_player_name(options));
    stay->client = client_create(socket, &hello, (ClientHooks){steer, record, stay}, clock_now());
    Error cause;
    if (!client_wait_for_snapshot(stay->client, &cause)) {
        client_destroy(stay->client);
        error_at(error, (SourceLocation){stay->server.name, 0}, "%s", cause.text);
        return STATUS_FAILED;
    }
    session->now = clock_now();
    playback_clear(&session->playback);
    show(session, stay);
    return STATUS_DONE;
}

/* Whatever comes next has filled the tank already, unless the session is over. */
static void close_join(Session *session, void *self)
{
    const Stay *stay = self;
    if (session->playback.snapshot == &stay->client->shown)
        playback_clear(&session->playback);
    client_destroy(stay->client);
}

static void leave(Session *session, const Stay *stay, const Error *cause)
{
    Error error;
    error_at(&error, (SourceLocation){stay->server.name, 0}, "%s", cause->text);
    if (session_has_menu(session))
        session_back(session);
    if (session->stack[0].screen == &SCREEN_JOIN)
        session_fail(session, &error);
    else
        session_notify(session, NOTICE_ERROR, "%s", error.text);
}

static void tell_role(Session *session, Stay *stay)
{
    const bool watching = !stay->client->playing;
    const ServerIdentity *server = &stay->server;
    Message host = {""};
    if (!stay->announced)
        host = message_format(*server->owner ? "Joined %s's server" : "Joined the server at %s",
                              *server->owner ? server->owner : server->name);
    if (watching && !stay->watching)
        session_notify(session, NOTICE_HINT, "%s%s%s. %s follows another eel", host.text,
                       stay->announced ? "" : ". ",
                       session->options->spectate ? "You are watching"
                                                  : "The tank is full, so you watch",
                       bindings_key_name(session->bindings, ACTION_SELECT).text);
    else if (stay->watching && !watching)
        session_notify(session, NOTICE_SUCCESS, "A place is free: you have an eel");
    else if (!stay->announced)
        session_notify(session, NOTICE_HINT, "%s", host.text);
    stay->announced = true;
    stay->watching = watching;
}

static bool update(Session *session, void *self, double seconds)
{
    (void)seconds;
    Stay *stay = self;
    Error cause;
    const bool alive = client_advance(stay->client, session->now, &cause);
    show(session, stay);
    if (alive)
        tell_role(session, stay);
    else
        leave(session, stay, &cause);
    return true;
}

/* A shared tank cannot pause, so the bot steers for as long as a game alone would wait. */
static void on_interrupt(Session *session, void *self)
{
    (void)session;
    Stay *stay = self;
    player_release_keys(&stay->player);
    client_set_away(stay->client, stay->client->playing);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Stay *stay = self;
    if (key.phase != PHASE_RELEASED)
        client_set_away(stay->client, false);
    player_key(&stay->player, action, key);
    if (action_has(action, FLAG_STEERS))
        client_resample_input(stay->client);
}

static bool on_action(Session *session, void *self, Action action)
{
    Stay *stay = self;
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&stay->player);
    if (action == ACTION_SELECT && stay->watching)
        stay->followed++;
    else if (action == ACTION_BACK && session_has_menu(session))
        session_back(session);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        session_notify(session, NOTICE_HINT, "A shared tank cannot be paused. %s leaves it",
                       bindings_key_name(session->bindings, ACTION_QUIT).text);
    else
        return false;
    return true;
}

static void set_view(const Session *session, const void *self, View *view)
{
    const Stay *stay = self;
    view->depth_cues = stay->client->eel != NOT_FOUND;
    if (session_is_top(session, self))
        view->title = arena_hud_title(session->playback.snapshot);
}

static void draw_for_player(const Session *session, int eel, TextLayer *layer)
{
    const Bindings *bindings = session->bindings;
    const Playback *playback = &session->playback;
    const int column = status_line_draw_stats(layer, playback->stage, playback->snapshot, eel);
    char keys[TEXT_SIZE] = "";
    if (layer->columns >= 72 && bindings->keys[ACTION_GO_UP] == CODE_UP)
        text_append(keys, sizeof keys, "arrows swim  %s/%s up/down  ",
                    bindings_key_name(bindings, ACTION_CLIMB).text,
                    bindings_key_name(bindings, ACTION_DIVE).text);
    text_append(keys, sizeof keys, "%s %s  %s help", bindings_key_name(bindings, ACTION_LUNGE).text,
                playback->snapshot->eels.items[eel].stamina < 1 ? "·····" : "lunge",
                bindings_key_name(bindings, ACTION_HELP).text);
    text_layer_write(layer, int_max(layer->columns - 1 - text_width(keys), column), layer->rows - 1,
                     FAINT, keys);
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
    text_layer_write(layer, layer->columns - text_width(keys), row, FAINT, keys);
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
    const Stay *stay = self;
    const Snapshot *snapshot = session->playback.snapshot;
    const Snapshot *latest = &stay->client->latest;
    const int marked = stay->followed < snapshot->eels.count ? stay->followed : NOT_FOUND;
    const bool playing = stay->client->eel != NOT_FOUND;
    arena_hud_draw_labels(layer, &session->projection, snapshot, marked, playing ? "YOU" : "▼");
    arena_hud_draw_standings(layer, layer->rows - 2, latest, marked);
    if (playing)
        draw_for_player(session, marked, layer);
    else
        draw_for_spectator(session, marked == NOT_FOUND ? NULL : &snapshot->eels.items[marked],
                           layer);
    draw_link_state(session, stay->client, layer);
    if (latest->match.state != STATE_PLAYING && session_is_top(session, self))
        arena_hud_draw_results(layer, session->projection.rows, latest, marked);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Eat the most %s fish", session_prey_color_name(session));
    player_add_steering_help(panel, bindings);
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "next eel, if you watch");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    panel_add(panel, CYAN, "", "The round goes on while you read.");
    if (!spacious)
        return;
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, PLAIN, "", "Your eel is the one tagged YOU.");
    panel_add(panel, PLAIN, "", "The nearest fish is marked: ▲ above you,");
    panel_add(panel, PLAIN, "", "▼ below you, or [ ] or = if level.");
}

const Screen SCREEN_JOIN = {.state_size = sizeof(Stay),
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
