/* net/server/server.h: shares a world in MODE_ARENA with whoever connects.
 *
 * Its owner keeps the time, and sixty times a second calls server_receive(), steps the world if
 * that says so, and calls server_send(). Neither ever waits, so no client can hold up another. */
#ifndef EELTANK_NET_SERVER_SERVER_H
#define EELTANK_NET_SERVER_SERVER_H
#include "base/error.h"
#include "world/world.h"

enum { MAX_PEERS = 100, NAME_COLUMNS = 16 };

typedef struct Server Server;

/* Is given a line, safe to print, for each who comes or goes. */
typedef struct {
    void (*write)(void *context, const char *line);
    void *context;
} ServerLog;

/* It borrows the world. The address is as in net/address.h. NULL on failure. */
Server *server_create(World *world, const char *address, ServerLog logbook, Error *error);
/* It says farewell to everyone. */
void server_destroy(Server *server);
/* With the port that the system chose, if it was asked to. */
const char *server_address(const Server *server);

/* While no one is connected, waits for someone, or for a signal, or for so many seconds.
 * Returns whether it did. */
bool server_wait_if_idle(const Server *server, double seconds);
/* Lets clients in and out, and steers their eels for the next tick. Returns whether there is anyone
 * to step the world for. `now` is in seconds, by a clock that does not go back. */
bool server_receive(Server *server, double now);
/* `moment` is that of the world as it stands. */
void server_send(Server *server, const Snapshot *moment, double now);
#endif
