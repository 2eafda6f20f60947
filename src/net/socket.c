/* Resolves addresses, and opens TCP and Unix domain sockets. */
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
    MAX_HOST_ENDPOINTS = 4,
    MAX_ENDPOINTS = 100,
    HOST_SIZE = 256,
    MAX_PORT = 65535,
    LISTEN_BACKLOG = 128
};

typedef struct {
    union {
        struct sockaddr any;
        struct sockaddr_un local;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    };
    socklen_t size;
} Endpoint;

/* The endpoints that an address may mean, best first. */
typedef struct {
    Endpoint items[MAX_ENDPOINTS];
    int count;
} Endpoints;

static const char *address_or_default(const char *address)
{
    const char *override = getenv("EELTANK_SOCKET");
    return address ? address : override && *override ? override : DEFAULT_SOCKET;
}

static bool resolve_path(Endpoints *endpoints, const char *path, Error *error)
{
    const size_t length = strlen(path), longest = sizeof endpoints->items->local.sun_path - 1;
    if (length == 0)
        return error_at(error, NO_LOCATION, "the address is empty; expected a path or HOST:PORT");
    if (length > longest)
        return error_at(error, NO_LOCATION,
                        "a socket's path may have %zu bytes, and this has %zu: %s", longest, length,
                        path);
    for (; endpoints->count < MAX_ENDPOINTS; endpoints->count++) {
        Endpoint *endpoint = &endpoints->items[endpoints->count];
        endpoint->local.sun_family = AF_UNIX;
        endpoint->size = sizeof endpoint->local;
        if (endpoints->count == 0)
            memcpy(endpoint->local.sun_path, path, length + 1);
        else if (snprintf(endpoint->local.sun_path, longest + 1, "%s.alt%d", path,
                          endpoints->count) > (int)longest)
            break;
    }
    return true;
}

static bool is_port(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strlen(text) <= 5 &&
           strtol(text, NULL, 10) <= MAX_PORT;
}

static bool resolve_host(Endpoints *endpoints, const char *address, Error *error)
{
    const SourceLocation location = {address, 0};
    const char *colon = strrchr(address, ':');
    const bool bracketed = *address == '[' && colon[-1] == ']';
    const int length = (int)(colon - address) - 2 * bracketed;
    if (length <= 0 || length >= HOST_SIZE || !is_port(colon + 1))
        return error_at(error, location, "expected HOST:PORT, with a port of up to %d", MAX_PORT);
    char host[HOST_SIZE];
    snprintf(host, sizeof host, "%.*s", length, address + bracketed);

    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    const int code = getaddrinfo(host, colon + 1, &hints, &found);
    if (code)
        return error_at(error, location, "cannot find the host: %s", gai_strerror(code));
    for (const struct addrinfo *one = found; one && endpoints->count < MAX_HOST_ENDPOINTS;
         one = one->ai_next) {
        Endpoint *endpoint = &endpoints->items[endpoints->count++];
        endpoint->size =
            one->ai_addrlen < sizeof endpoint->local ? one->ai_addrlen : sizeof endpoint->local;
        memcpy(&endpoint->local, one->ai_addr, endpoint->size);
    }
    freeaddrinfo(found);
    return true;
}

static bool resolve(Endpoints *endpoints, const char *address, Error *error)
{
    memset(endpoints, 0, sizeof *endpoints);
    return strchr(address, ':') && !strchr(address, '/') ? resolve_host(endpoints, address, error)
                                                         : resolve_path(endpoints, address, error);
}

static int socket_for(const Endpoint *endpoint)
{
    const int fd = socket(endpoint->any.sa_family, SOCK_STREAM, 0);
    if (fd >= 0) {
        fcntl(fd, F_SETFL, O_NONBLOCK);
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    return fd;
}

/* Closes a socket, sets errno to `code` and returns -1. */
static int close_with_errno(int socket, int code)
{
    close(socket);
    errno = code;
    return -1;
}

static int connect_within(const Endpoint *endpoint, int milliseconds)
{
    const int fd = socket_for(endpoint);
    if (fd < 0 || connect(fd, &endpoint->any, endpoint->size) == 0)
        return fd;
    if (errno != EINPROGRESS)
        return close_with_errno(fd, errno);
    struct pollfd watch = {.fd = fd, .events = POLLOUT};
    int code = ETIMEDOUT;
    socklen_t size = sizeof code;
    if (poll(&watch, 1, milliseconds) > 0)
        getsockopt(fd, SOL_SOCKET, SO_ERROR, &code, &size);
    return code ? close_with_errno(fd, code) : fd;
}

static bool is_local(const Endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_UNIX;
}

static void identify_server(ServerIdentity *identity, const Endpoint *endpoint, const char *name)
{
    *identity = (ServerIdentity){0};
    snprintf(identity->name, sizeof identity->name, "%s",
             is_local(endpoint) ? endpoint->local.sun_path : name);
    struct stat status;
    if (!is_local(endpoint) || stat(endpoint->local.sun_path, &status) != 0)
        return;
    const struct passwd *user = getpwuid(status.st_uid);
    if (user)
        snprintf(identity->owner, sizeof identity->owner, "%s", user->pw_name);
    else
        snprintf(identity->owner, sizeof identity->owner, "user %lu", (unsigned long)status.st_uid);
}

bool socket_found_no_server(int code)
{
    return code == ENOENT || code == ECONNREFUSED;
}

int socket_connect(const char *address, ServerIdentity *identity, Error *error)
{
    const char *name = address_or_default(address);
    Endpoints endpoints;
    if (!resolve(&endpoints, name, error)) {
        errno = EINVAL;
        return -1;
    }
    const int milliseconds =
        1000 * CONNECT_SECONDS / (is_local(endpoints.items) ? 1 : endpoints.count);
    int code = 0; /* The errno of the path itself, or of the host's last address. */
    for (int i = 0; i < endpoints.count; i++) {
        const int fd = connect_within(&endpoints.items[i], milliseconds);
        if (fd >= 0 && identity)
            identify_server(identity, &endpoints.items[i], name);
        if (fd >= 0)
            return fd;
        if (i == 0 || !is_local(endpoints.items))
            code = errno;
    }
    errno = code;
    if (socket_found_no_server(code))
        error_at(error, (SourceLocation){name, 0},
                 "no tank is being served there; see eeltank serve");
    else
        error_from_errno(error, name, "connect");
    errno = code;
    return -1;
}

static bool is_listening(const Endpoint *endpoint)
{
    struct stat status;
    if (lstat(endpoint->local.sun_path, &status) != 0 || !S_ISSOCK(status.st_mode))
        return false;
    const int probe = connect_within(endpoint, 1000);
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
static PathState clear_path(const Endpoint *endpoint, Error *error)
{
    const char *path = endpoint->local.sun_path;
    struct stat status;
    if (lstat(path, &status) != 0)
        return PATH_FREE;
    if (!S_ISSOCK(status.st_mode)) {
        error_at(error, (SourceLocation){path, 0}, "something that is not a socket is in the way");
        return status.st_uid == geteuid() ? PATH_FAILED : PATH_DENIED;
    }
    const int probe = connect_within(endpoint, 1000);
    if (probe >= 0)
        close_with_errno(probe, EADDRINUSE);
    if (errno == ECONNREFUSED && unlink(path) == 0)
        return PATH_FREE;
    const bool denied = errno == EPERM || errno == EACCES;
    error_from_errno(error, path, "replace the socket");
    return denied ? PATH_DENIED : PATH_FAILED;
}

/* Narrows a path and its alternates down to the first that is free, unless any has a server. */
static bool choose_path(Endpoints *endpoints, Error *error)
{
    for (int i = 0; i < endpoints->count; i++)
        if (is_listening(&endpoints->items[i]))
            return error_at(error, (SourceLocation){endpoints->items[i].local.sun_path, 0},
                            "another server is listening there");
    PathState state = PATH_DENIED;
    Endpoint chosen = endpoints->items[0];
    for (int i = 0; i < endpoints->count && state == PATH_DENIED; i++) {
        chosen = endpoints->items[i];
        state = clear_path(&chosen, error);
    }
    endpoints->items[0] = chosen;
    endpoints->count = 1;
    return state == PATH_FREE;
}

static int listen_at(const Endpoint *endpoint)
{
    const int yes = 1;
    const int fd = socket_for(endpoint);
    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (endpoint->any.sa_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);
    const bool listens =
        bind(fd, &endpoint->any, endpoint->size) == 0 && listen(fd, LISTEN_BACKLOG) == 0;
    return listens ? fd : close_with_errno(fd, errno);
}

static void remember_file(Listener *listener)
{
    struct stat status;
    if (lstat(listener->name, &status) != 0)
        return;
    listener->has_file = true;
    listener->device = status.st_dev;
    listener->inode = status.st_ino;
}

static void remember_port(Listener *listener)
{
    Endpoint endpoint = {.size = sizeof endpoint.local};
    if (getsockname(listener->socket, &endpoint.any, &endpoint.size) == 0)
        snprintf(strrchr(listener->name, ':'), sizeof ":65535", ":%d",
                 ntohs(endpoint.any.sa_family == AF_INET ? endpoint.ipv4.sin_port
                                                         : endpoint.ipv6.sin6_port));
}

bool listener_open(Listener *listener, const char *address, Error *error)
{
    const char *name = address_or_default(address);
    *listener = (Listener){.socket = -1};
    Endpoints endpoints;
    if (!resolve(&endpoints, name, error))
        return false;
    const bool local = is_local(endpoints.items);
    if (local && !choose_path(&endpoints, error))
        return false;
    snprintf(listener->name, sizeof listener->name, "%s",
             local ? endpoints.items->local.sun_path : name);
    /* The file is created with its mode, since a later chmod() could follow a symbolic link. */
    const mode_t mask = umask(0111);
    if (address)
        umask(mask);
    for (int i = 0; i < endpoints.count && listener->socket < 0; i++)
        listener->socket = listen_at(&endpoints.items[i]);
    umask(mask);
    if (listener->socket < 0)
        return error_from_errno(error, listener->name, "listen");
    if (local)
        remember_file(listener);
    else
        remember_port(listener);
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
