/* net/socket.h: parses the address of a shared tank, and connects to it or listens on it.
 *
 * An address with a colon and no slash is TCP: HOST:PORT, or [HOST]:PORT. Any other is the path
 * of a Unix domain socket. NULL means the default: $EELTANK_SOCKET, or else DEFAULT_SOCKET.
 *
 * In a sticky directory such as /tmp, no one can remove another user's dead socket. So a path
 * also stands for its alternates, PATH.alt1 to PATH.alt99: a server takes the first that it can,
 * and a client joins the first that answers. */
#ifndef EELTANK_NET_SOCKET_H
#define EELTANK_NET_SOCKET_H
#include <sys/types.h>

#include "base/error.h"

#define DEFAULT_SOCKET "/tmp/eeltank.sock"

enum { ADDRESS_SIZE = 300, CONNECT_SECONDS = 5 };

typedef struct {
    int socket;              /* The listening socket, which is non-blocking. */
    char name[ADDRESS_SIZE]; /* Its address. Port 0 is replaced by the port that was chosen. */
    bool has_file;
    dev_t device; /* With `inode`, this identifies the socket's file. */
    ino_t inode;
} Listener;

/* What the system, and not the server, says about the other end of a connection. */
typedef struct {
    char name[ADDRESS_SIZE]; /* The address that answered. */
    char owner[64];          /* The login that owns the socket's file, or empty for TCP. */
} ServerIdentity;

/* Returns a non-blocking socket that the caller owns, or -1 with errno set. It gives up after
 * CONNECT_SECONDS. `identity` may be NULL. */
int socket_connect(const char *address, ServerIdentity *identity, Error *error);
/* Returns whether an errno from socket_connect() means only that nothing is served there. */
bool socket_found_no_server(int code);

/* Every user may join at the default address; any other socket's file obeys the umask. It replaces
 * a socket that no one listens to, and nothing else. */
bool listener_open(Listener *listener, const char *address, Error *error);
/* Closes the socket and removes its file, unless another file has replaced that one. */
void listener_close(Listener *listener);
#endif
