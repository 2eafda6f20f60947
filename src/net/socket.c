#include "net/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    MOST_HOST_ENDS = 4,
    MOST_ENDS = 100,
    HOST_SIZE = 256,
    LAST_PORT = 65535,
    QUEUE_LENGTH = 128
};

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_un local;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    };
    socklen_t size;
} End;

/* All that an address may mean, best first. */
typedef struct {
    End items[MOST_ENDS];
    int count;
} Ends;

const char *socket_address_or_default(const char *address)
{
    const char *moved = getenv("EELTANK_SOCKET");
    return address ? address : moved && *moved ? moved : DEFAULT_SOCKET;
}

static bool find_path(Ends *ends, const char *path, Error *error)
{
    const size_t length = strlen(path), longest = sizeof ends->items->local.sun_path - 1;
    if (length == 0)
        return error_at(error, NO_LOCATION, "the address is empty; expected a path or HOST:PORT");
    if (length > longest)
        return error_at(error, NO_LOCATION,
                        "a socket's path may have %zu bytes, and this has %zu: %s", longest, length,
                        path);
    for (; ends->count < MOST_ENDS; ends->count++) {
        End *end = &ends->items[ends->count];
        end->local.sun_family = AF_UNIX;
        end->size = sizeof end->local;
        if (ends->count == 0)
            memcpy(end->local.sun_path, path, length + 1);
        else if (snprintf(end->local.sun_path, longest + 1, "%s.alt%d", path, ends->count) >
                 (int)longest)
            break;
    }
    return true;
}

static bool is_port(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strlen(text) <= 5 &&
           strtol(text, NULL, 10) <= LAST_PORT;
}

static bool find_host(Ends *ends, const char *address, Error *error)
{
    const SourceLocation place = {address, 0};
    const char *colon = strrchr(address, ':');
    const bool bracketed = *address == '[' && colon[-1] == ']';
    const int length = (int)(colon - address) - 2 * bracketed;
    if (length <= 0 || length >= HOST_SIZE || !is_port(colon + 1))
        return error_at(error, place, "expected HOST:PORT, with a port of up to %d", LAST_PORT);
    char host[HOST_SIZE];
    snprintf(host, sizeof host, "%.*s", length, address + bracketed);

    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    const int fault = getaddrinfo(host, colon + 1, &wanted, &found);
    if (fault)
        return error_at(error, place, "cannot find the host: %s", gai_strerror(fault));
    for (const struct addrinfo *one = found; one && ends->count < MOST_HOST_ENDS;
         one = one->ai_next) {
        End *end = &ends->items[ends->count++];
        end->size = one->ai_addrlen < sizeof end->local ? one->ai_addrlen : sizeof end->local;
        memcpy(&end->local, one->ai_addr, end->size);
    }
    freeaddrinfo(found);
    return true;
}

static bool find(Ends *ends, const char *address, Error *error)
{
    memset(ends, 0, sizeof *ends);
    return strchr(address, ':') && !strchr(address, '/') ? find_host(ends, address, error)
                                                         : find_path(ends, address, error);
}

static int socket_for(const End *end)
{
    const int made = socket(end->any.sa_family, SOCK_STREAM, 0);
    if (made >= 0) {
        fcntl(made, F_SETFL, O_NONBLOCK);
        fcntl(made, F_SETFD, FD_CLOEXEC);
    }
    return made;
}

/* Closes a socket, and gives -1 with that fault in errno. */
static int give_up(int socket, int fault)
{
    close(socket);
    errno = fault;
    return -1;
}

static int reach(const End *end, int milliseconds)
{
    const int made = socket_for(end);
    if (made < 0 || connect(made, &end->any, end->size) == 0)
        return made;
    if (errno != EINPROGRESS)
        return give_up(made, errno);
    struct pollfd watch = {.fd = made, .events = POLLOUT};
    int fault = ETIMEDOUT;
    socklen_t size = sizeof fault;
    if (poll(&watch, 1, milliseconds) > 0)
        getsockopt(made, SOL_SOCKET, SO_ERROR, &fault, &size);
    return fault ? give_up(made, fault) : made;
}

static bool is_local(const End *end)
{
    return end->any.sa_family == AF_UNIX;
}

static void describe_peer(ServerIdentity *peer, const End *end, const char *name)
{
    *peer = (ServerIdentity){0};
    snprintf(peer->name, sizeof peer->name, "%s", is_local(end) ? end->local.sun_path : name);
    struct stat status;
    if (!is_local(end) || stat(end->local.sun_path, &status) != 0)
        return;
    const struct passwd *user = getpwuid(status.st_uid);
    if (user)
        snprintf(peer->owner, sizeof peer->owner, "%s", user->pw_name);
    else
        snprintf(peer->owner, sizeof peer->owner, "user %lu", (unsigned long)status.st_uid);
}

int socket_connect(const char *address, ServerIdentity *peer, Error *error)
{
    const char *name = socket_address_or_default(address);
    Ends ends;
    if (!find(&ends, name, error))
        return -1;
    const int milliseconds = 1000 * CONNECT_SECONDS / (is_local(ends.items) ? 1 : ends.count);
    int fault = 0; /* of the path itself, or of the host's last address */
    for (int i = 0; i < ends.count; i++) {
        const int made = reach(&ends.items[i], milliseconds);
        if (made >= 0 && peer)
            describe_peer(peer, &ends.items[i], name);
        if (made >= 0)
            return made;
        if (i == 0 || !is_local(ends.items))
            fault = errno;
    }
    errno = fault;
    if (fault == ENOENT || fault == ECONNREFUSED)
        error_at(error, (SourceLocation){name, 0},
                 "no tank is being served there; see eeltank serve");
    else
        error_from_errno(error, name, "connect");
    return -1;
}

static bool is_listening(const End *end)
{
    struct stat status;
    if (lstat(end->local.sun_path, &status) != 0 || !S_ISSOCK(status.st_mode))
        return false;
    const int probe = reach(end, 1000);
    if (probe >= 0)
        close(probe);
    return probe >= 0 || errno == EAGAIN;
}

typedef enum {
    PATH_FREE,
    PATH_DENIED, /* This user is not allowed to replace what is there. */
    PATH_FAILED,
} PathState;

/* Removes a dead socket. It fills in the error unless the path is free. */
static PathState clear_path(const End *end, Error *error)
{
    const char *path = end->local.sun_path;
    struct stat status;
    if (lstat(path, &status) != 0)
        return PATH_FREE;
    if (!S_ISSOCK(status.st_mode)) {
        error_at(error, (SourceLocation){path, 0}, "something that is not a socket is in the way");
        return status.st_uid == geteuid() ? PATH_FAILED : PATH_DENIED;
    }
    const int probe = reach(end, 1000);
    if (probe >= 0)
        give_up(probe, EADDRINUSE);
    if (errno == ECONNREFUSED && unlink(path) == 0)
        return PATH_FREE;
    const bool denied = errno == EPERM || errno == EACCES;
    error_from_errno(error, path, "replace the socket");
    return denied ? PATH_DENIED : PATH_FAILED;
}

/* Narrows a path and its alternates down to the first that is free, unless any has a server. */
static bool choose_path(Ends *ends, Error *error)
{
    for (int i = 0; i < ends->count; i++)
        if (is_listening(&ends->items[i]))
            return error_at(error, (SourceLocation){ends->items[i].local.sun_path, 0},
                            "another server is listening there");
    PathState state = PATH_DENIED;
    End chosen = ends->items[0];
    for (int i = 0; i < ends->count && state == PATH_DENIED; i++) {
        chosen = ends->items[i];
        state = clear_path(&chosen, error);
    }
    ends->items[0] = chosen;
    ends->count = 1;
    return state == PATH_FREE;
}

static int listen_at(const End *end)
{
    const int yes = 1;
    const int made = socket_for(end);
    if (made < 0)
        return -1;
    setsockopt(made, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (end->any.sa_family == AF_INET6)
        setsockopt(made, IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);
    const bool listens = bind(made, &end->any, end->size) == 0 && listen(made, QUEUE_LENGTH) == 0;
    return listens ? made : give_up(made, errno);
}

static void note_file(Listener *listener)
{
    struct stat status;
    if (lstat(listener->name, &status) != 0)
        return;
    listener->has_file = true;
    listener->device = status.st_dev;
    listener->inode = status.st_ino;
}

static void note_port(Listener *listener)
{
    End end = {.size = sizeof end.local};
    if (getsockname(listener->socket, &end.any, &end.size) == 0)
        snprintf(strrchr(listener->name, ':'), sizeof ":65535", ":%d",
                 ntohs(end.any.sa_family == AF_INET ? end.four.sin_port : end.six.sin6_port));
}

bool listener_open(Listener *listener, const char *address, Error *error)
{
    const char *name = socket_address_or_default(address);
    *listener = (Listener){.socket = -1};
    Ends ends;
    if (!find(&ends, name, error))
        return false;
    const bool local = is_local(ends.items);
    if (local && !choose_path(&ends, error))
        return false;
    snprintf(listener->name, sizeof listener->name, "%s",
             local ? ends.items->local.sun_path : name);
    /* The file is born with its mode, since a chmod() could be led astray by a link. */
    const mode_t mask = umask(0111);
    if (address)
        umask(mask);
    for (int i = 0; i < ends.count && listener->socket < 0; i++)
        listener->socket = listen_at(&ends.items[i]);
    umask(mask);
    if (listener->socket < 0)
        return error_from_errno(error, listener->name, "listen");
    if (local)
        note_file(listener);
    else
        note_port(listener);
    return true;
}

void listener_close(Listener *listener)
{
    struct stat status;
    if (listener->has_file && lstat(listener->name, &status) == 0 &&
        status.st_dev == listener->device && status.st_ino == listener->inode)
        unlink(listener->name);
    close(listener->socket);
}
