/* The interactive commands. Each runs the main loop with a different first screen. */
#include "app/loop.h"
#include "net/client/client.h"
#include "net/socket.h"

Status command_menu(const Options *options, Error *error)
{
    return loop_run(options, &SCREEN_MENU, error);
}

Status command_play(const Options *options, Error *error)
{
    return loop_run(options, options->mode == MODE_RACE ? &SCREEN_RACE : &SCREEN_PLAY, error);
}

Status command_watch(const Options *options, Error *error)
{
    return loop_run(options, &SCREEN_WATCH, error);
}

Status command_race(const Options *options, Error *error)
{
    return loop_run(options, &SCREEN_RACE, error);
}

Status command_replay(const Options *options, Error *error)
{
    return loop_run(options, &SCREEN_REPLAY, error);
}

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
