/* net/socket.h: where a shared tank is, and the sockets that lead there.
 *
 * An address with a colon and no slash is HOST:PORT, or [HOST]:PORT. Any other is a socket's path.
 * NULL is the default: what EELTANK_SOCKET says, or else DEFAULT_SOCKET.
 *
 * In a sticky directory such as /tmp, no one can remove another user's dead socket. So a path also
 * stands for its alternates, PATH.alt1 to PATH.alt99: a server takes the first that it can, and a
 * client joins the first that answers. */
#ifndef EELTANK_NET_SOCKET_H
#define EELTANK_NET_SOCKET_H
#include <sys/types.h>

#include "base/error.h"

#define DEFAULT_SOCKET "/tmp/eeltank.sock"

enum { ADDRESS_SIZE = 300, CONNECT_SECONDS = 5 };

typedef struct {
    int socket;              /* it never waits */
    char name[ADDRESS_SIZE]; /* its address; for port 0, with the port that the system chose */
    bool has_file;
    dev_t device; /* of that file */
    ino_t inode;
} Listener;

/* What the system, and not the server, says about the other end of a connection. */
typedef struct {
    char name[ADDRESS_SIZE]; /* the address that answered */
    char owner[64];          /* the login that owns the socket's file; empty for TCP */
} ServerIdentity;

/* The address itself, or the default for NULL. */
const char *socket_address_or_default(const char *address);
/* A socket that never waits, or -1. It gives up after CONNECT_SECONDS. `peer` may be NULL. */
int socket_connect(const char *address, ServerIdentity *peer, Error *error);

/* Every user may join at the default address; any other socket's file obeys the umask. It replaces
 * a socket that no one listens to, and nothing else. */
bool listener_open(Listener *listener, const char *address, Error *error);
/* It removes its file, unless another has taken that one's place. */
void listener_close(Listener *listener);
#endif
