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

static Intent steer(void *context, const Stage *stage, const Snapshot *moment, int eel)
{
    Stay *stay = context;
    return player_steer(&stay->player, stage, moment, eel, stay->session->now);
}

/* Until the activity has opened, the tank is not its own. To watch is not a game to be kept. */
static void record(void *context, const Stage *stage, const Snapshot *moment)
{
    Stay *stay = context;
    Playback *tank = &stay->session->playback;
    if (!stay->client->stage)
        return;
    const int own = stay->client->receiver.state.eel;
    Snapshot seen = *moment; /* it shares the lists */
    seen.match.followed_eel = own != NOT_FOUND                   ? own
                              : stay->followed < seen.eels.count ? stay->followed
                                                                 : 0;
    if (own != NOT_FOUND)
        playback_record(tank, stage, &seen);
    else
        capture_add(&tank->capture, stage, &seen);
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
    if (session->start_screen != &SCREEN_JOIN)
        session_switch(session, &SCREEN_MENU);
    if (session->stack[0].screen == &SCREEN_JOIN)
        session_fail(session, &error);
    else
        session_notify(session, RED, "%s", error.text);
}

static void tell_role(Session *session, Stay *stay)
{
    const bool watching = !stay->client->playing;
    const ServerIdentity *server = &stay->server;
    Error host = {""};
    if (!stay->announced)
        error_at(&host, NO_LOCATION,
                 *server->owner ? "Joined %s's server" : "Joined the server at %s",
                 *server->owner ? server->owner : server->name);
    if (watching && !stay->watching)
        session_notify(
            session, GOLD, "%s%s%s. %s follows another eel", host.text, stay->announced ? "" : ". ",
            session->options->spectate ? "You are watching" : "The tank is full, so you watch",
            bindings_key_name(session->bindings, ACTION_SELECT).text);
    else if (stay->watching && !watching)
        session_notify(session, GREEN, "A place is free: you have an eel");
    else if (!stay->announced)
        session_notify(session, GOLD, "%s", host.text);
    stay->announced = true;
    stay->watching = watching;
}

static bool advance(Session *session, void *self, double seconds)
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
static void interrupt(Session *session, void *self)
{
    (void)session;
    Stay *stay = self;
    player_release_keys(&stay->player);
    client_set_away(stay->client, stay->client->playing);
}

static void hear(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Stay *stay = self;
    if (key.phase != PHASE_RELEASED)
        client_set_away(stay->client, false);
    player_key(&stay->player, action, key);
    if (action <= ACTION_LUNGE)
        client_resample_input(stay->client);
}

static bool act(Session *session, void *self, Action action)
{
    Stay *stay = self;
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&stay->player);
    if (action == ACTION_SELECT && stay->watching)
        stay->followed++;
    else if (action == ACTION_BACK && session->start_screen != &SCREEN_JOIN)
        session_switch(session, &SCREEN_MENU);
    else if (action == ACTION_PAUSE || action == ACTION_BACK)
        session_notify(session, GOLD, "A shared tank cannot be paused. %s leaves it",
                       bindings_key_name(session->bindings, ACTION_QUIT).text);
    else
        return false;
    return true;
}

static void compose(const Session *session, const void *self, View *view)
{
    const Stay *stay = self;
    view->depth_cues = stay->client->eel != NOT_FOUND;
    if (session_is_top(session, self))
        view->title = arena_hud_title(session->playback.snapshot);
}

static void write_for_player(const Session *session, int eel, TextLayer *page)
{
    const Bindings *bindings = session->bindings;
    const Playback *tank = &session->playback;
    const int column = status_line_draw_stats(page, tank->stage, tank->snapshot, eel);
    char keys[TEXT_SIZE] = "";
    if (page->columns >= 72 && bindings->keys[ACTION_GO_UP] == CODE_UP)
        text_append(keys, sizeof keys, "arrows swim  %s/%s up/down  ",
                    bindings_key_name(bindings, ACTION_CLIMB).text,
                    bindings_key_name(bindings, ACTION_DIVE).text);
    text_append(keys, sizeof keys, "%s %s  %s help", bindings_key_name(bindings, ACTION_LUNGE).text,
                tank->snapshot->eels.items[eel].stamina < 1 ? "·····" : "lunge",
                bindings_key_name(bindings, ACTION_HELP).text);
    text_layer_write(page, int_max(page->columns - 1 - text_width(keys), column), page->rows - 1,
                     FAINT, keys);
}

static void write_for_spectator(const Session *session, const EelPose *followed, TextLayer *page)
{
    const int row = page->rows - 1;
    char keys[TEXT_SIZE];
    snprintf(keys, sizeof keys, " %s next  %s help",
             bindings_key_name(session->bindings, ACTION_SELECT).text,
             bindings_key_name(session->bindings, ACTION_HELP).text);
    text_layer_fill(page, 0, row, page->columns, PLAIN, " ");
    const int column = text_layer_write(page, 0, row, PLAIN, " watching ");
    if (followed)
        text_layer_write(page, column, row, style_of_color(followed->color), followed->name);
    text_layer_write(page, page->columns - text_width(keys), row, FAINT, keys);
}

static void write_link_state(const Session *session, const Client *client, TextLayer *page)
{
    const double silence = session->now - client->receiver.snapshot_at;
    if (silence > 1) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " Waiting for the server: %d s ", (int)silence);
        panel_draw_line(page, 1, RED, text);
        if (client->playing)
            panel_draw_line(page, 2, GOLD, " A bot steers; your score is kept ");
    } else if (client->away) {
        panel_draw_line(page, 2, GOLD, " A bot steers until you press a key ");
    }
}

static void write_page(const Session *session, const void *self, TextLayer *page)
{
    const Stay *stay = self;
    const Snapshot *moment = session->playback.snapshot;
    const Snapshot *latest = &stay->client->latest;
    const int marked = stay->followed < moment->eels.count ? stay->followed : NOT_FOUND;
    const bool playing = stay->client->eel != NOT_FOUND;
    arena_hud_draw_labels(page, &session->projection, moment, marked, playing ? "YOU" : "▼");
    arena_hud_draw_standings(page, page->rows - 2, latest, marked);
    if (playing)
        write_for_player(session, marked, page);
    else
        write_for_spectator(session, marked == NOT_FOUND ? NULL : &moment->eels.items[marked],
                            page);
    write_link_state(session, stay->client, page);
    if (latest->match.state != STATE_PLAYING && session_is_top(session, self))
        arena_hud_draw_results(page, session->projection.rows, latest, marked);
}

static void explain(const Session *session, Panel *panel, bool roomy)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Eat the most %s fish", session_prey_color_name(session));
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_RIGHT, "swim that way");
    panel_add_keys(panel, bindings, ACTION_LEFT, ACTION_RIGHT, "turn left, right");
    panel_add_keys(panel, bindings, ACTION_CLIMB, ACTION_DIVE, "climb, dive");
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_LUNGE, "lunge");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "next eel, if you watch");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    panel_add(panel, CYAN, "", "The round goes on while you read.");
    if (!roomy)
        return;
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, PLAIN, "", "Your eel is the one tagged YOU.");
    panel_add(panel, PLAIN, "", "The nearest fish is marked: ▲ above you,");
    panel_add(panel, PLAIN, "", "▼ below you, or [ ] or = if level.");
}

const Screen SCREEN_JOIN = {.state_size = sizeof(Stay),
                            .text_rows = 2,
                            .open = open_join,
                            .close = close_join,
                            .update = advance,
                            .on_interrupt = interrupt,
                            .set_view = compose,
                            .draw_text = write_page,
                            .on_key = hear,
                            .on_action = act,
                            .help = explain};
