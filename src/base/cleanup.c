/* The list of temporary files, and the signal handler that removes them. */
#include "base/cleanup.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/maths.h"

static const int TERMINATING[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU};

/* A signal handler cannot use a mutex, so a spin lock guards the list. */
static atomic_flag locked = ATOMIC_FLAG_INIT;
static CleanupEntry *entries;

/* Signals are blocked meanwhile, so that the handler never waits for its own thread. */
static void lock(sigset_t *former_mask)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, former_mask);
    while (atomic_flag_test_and_set(&locked))
        poll(NULL, 0, 1);
}

static void unlock(const sigset_t *former_mask)
{
    atomic_flag_clear(&locked);
    pthread_sigmask(SIG_SETMASK, former_mask, NULL);
}

void cleanup_raise_default(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

/* The lock is never released, so no other thread can create a file before the program ends. */
static void on_signal(int number)
{
    while (atomic_flag_test_and_set(&locked))
        poll(NULL, 0, 1);
    for (const CleanupEntry *entry = entries; entry; entry = entry->next)
        unlink(entry->path);
    cleanup_raise_default(number);
    _exit(128 + number); /* A container's first process is immune to the default action. */
}

void cleanup_install(void)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < COUNT_OF(TERMINATING); i++) {
        struct sigaction former;
        if (sigaction(TERMINATING[i], NULL, &former) == 0 && former.sa_handler != SIG_IGN)
            sigaction(TERMINATING[i], &action, NULL);
    }
}

int cleanup_create(CleanupEntry *entry, const char *path, mode_t mode)
{
    sigset_t mask;
    lock(&mask);
    const int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    const int cause = errno;
    if (descriptor >= 0) {
        *entry = (CleanupEntry){path, entries};
        entries = entry;
    }
    unlock(&mask);
    errno = cause;
    return descriptor;
}

void cleanup_forget(CleanupEntry *entry)
{
    const int cause = errno;
    sigset_t mask;
    lock(&mask);
    CleanupEntry **link = &entries;
    while (*link && *link != entry)
        link = &(*link)->next;
    if (*link)
        *link = entry->next;
    unlock(&mask);
    errno = cause;
}
