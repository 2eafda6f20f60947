#include "net/address.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { MOST_ENDS = 4, HOST_SIZE = 256, LAST_PORT = 65535, QUEUE_LENGTH = 128 };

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

const char *address_name(const char *address)
{
    const char *moved = getenv("EELTANK_SOCKET");
    return address ? address : moved && *moved ? moved : DEFAULT_SOCKET;
}

static bool find_path(Ends *ends, const char *path, Error *error)
{
    End *end = &ends->items[ends->count++];
    const size_t length = strlen(path), longest = sizeof end->local.sun_path - 1;
    if (length == 0)
        return error_at(error, NOWHERE, "the address is empty; expected a path or HOST:PORT");
    if (length > longest)
        return error_at(error, NOWHERE, "a socket's path may have %zu bytes, and this has %zu: %s",
                        longest, length, path);
    end->local.sun_family = AF_UNIX;
    memcpy(end->local.sun_path, path, length + 1);
    end->size = sizeof end->local;
    return true;
}

static bool is_port(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strlen(text) <= 5 &&
           strtol(text, NULL, 10) <= LAST_PORT;
}

static bool find_host(Ends *ends, const char *address, Error *error)
{
    const Place place = {address, 0};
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
    for (const struct addrinfo *one = found; one && ends->count < MOST_ENDS; one = one->ai_next) {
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

int address_connect(const char *address, Error *error)
{
    const char *name = address_name(address);
    Ends ends;
    if (!find(&ends, name, error))
        return -1;
    for (int i = 0; i < ends.count; i++) {
        const int made = reach(&ends.items[i], 1000 * CONNECT_SECONDS / ends.count);
        if (made >= 0)
            return made;
    }
    if (errno == ENOENT || errno == ECONNREFUSED)
        error_at(error, (Place){name, 0}, "no tank is being served there; see eeltank serve");
    else
        error_from_system(error, name, "connect");
    return -1;
}

static bool clear_the_way(const End *end, Error *error)
{
    const char *path = end->local.sun_path;
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    if (!S_ISSOCK(status.st_mode))
        return error_at(error, (Place){path, 0}, "something that is not a socket is in the way");
    const int probe = reach(end, 1000);
    if (probe >= 0)
        close(probe);
    if (probe >= 0 || errno == EAGAIN)
        return error_at(error, (Place){path, 0}, "another server is listening there");
    return (errno == ECONNREFUSED && unlink(path) == 0) ||
           error_from_system(error, path, "replace the socket");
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
    const char *name = address_name(address);
    *listener = (Listener){.socket = -1};
    snprintf(listener->name, sizeof listener->name, "%s", name);
    Ends ends;
    if (!find(&ends, name, error))
        return false;
    const bool local = ends.items->any.sa_family == AF_UNIX;
    if (local && !clear_the_way(ends.items, error))
        return false;
    /* The file is born with its mode, since a chmod() could be led astray by a link. */
    const mode_t mask = umask(0111);
    if (address)
        umask(mask);
    for (int i = 0; i < ends.count && listener->socket < 0; i++)
        listener->socket = listen_at(&ends.items[i]);
    umask(mask);
    if (listener->socket < 0)
        return error_from_system(error, name, "listen");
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
