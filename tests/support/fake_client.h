/* support/fake_client.h: a client with no wits of its own, so that a test can say just what it
 * does. */
#ifndef EELTANK_SUPPORT_FAKE_CLIENT_H
#define EELTANK_SUPPORT_FAKE_CLIENT_H
#include "format/recording/block.h"
#include "net/connection.h"
#include "net/protocol.h"

typedef struct {
    Connection wire;
    Stage *stage;
    BlockReader reader;
    PlayerState seat;
    Snapshot moment;
    Logins logins;
    int reels;
    bool may_skip;  /* The test expects the server to skip some of its reels. */
    Error farewell; /* empty until there is one */
} Puppet;

/* With no name it says no hello. */
Puppet *puppet_create(const char *address, const char *name, bool plays);
void puppet_destroy(Puppet *puppet);
/* Takes in so many bytes at most. It fails unless every reel is sound, is its seat's, and is the
 * very next after the last, unless `may_skip`. */
void puppet_hear(Puppet *puppet, int most);
void puppet_command(Puppet *puppet, const Commands *commands);
void puppet_show_life(Puppet *puppet);
const char *puppet_name_of(const Puppet *puppet, int eel);
#endif
