/* net/server/server.h: the authoritative server, which shares a world in MODE_ARENA with whoever
 * connects.
 *
 * The caller keeps the time. Sixty times a second it calls server_receive(), steps the world if
 * that returns true, and calls server_send(). Neither blocks, so no client can hold up another. */
#ifndef EELTANK_NET_SERVER_SERVER_H
#define EELTANK_NET_SERVER_SERVER_H
#include "base/error.h"
#include "world/world.h"

enum { MAX_PEERS = 100, NAME_COLUMNS = 16 };

typedef struct Server Server;

/* `write` receives a line, safe to print, whenever a client joins or leaves. It may be NULL. */
typedef struct {
    void (*write)(void *context, const char *line);
    void *context;
} ServerLog;

/* Borrows the world. The address is as in net/socket.h. Returns NULL on failure. */
Server *server_create(World *world, const char *address, ServerLog log, Error *error);
/* Tells every client that the server has stopped, and frees it. */
void server_destroy(Server *server);
/* Returns the listening address. Port 0 is replaced by the port that the system chose. */
const char *server_address(const Server *server);

/* If no client is connected, blocks until one comes, a signal arrives or the time is up, and
 * returns true. Otherwise it returns false at once. */
bool server_wait_if_idle(const Server *server, double seconds);
/* Accepts and drops clients, and applies their input for the next tick. Returns whether there is
 * anyone to step the world for. `now` is in seconds, on a monotonic clock. */
bool server_receive(Server *server, double now);
/* Sends what is due to each client. `snapshot` is that of the world as it stands. */
void server_send(Server *server, const Snapshot *snapshot, double now);
#endif
