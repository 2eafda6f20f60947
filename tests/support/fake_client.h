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
    Snapshot snapshot;
    Logins logins;
    int blocks;
    bool may_skip;  /* The test expects the server to skip some of its blocks. */
    Error farewell; /* empty until there is one */
} FakeClient;

/* With no name it says no hello. */
FakeClient *fake_client_create(const char *address, const char *name, bool plays);
void fake_client_destroy(FakeClient *client);
/* Takes in so many bytes at most. It fails unless every reel is sound, is its seat's, and is the
 * very next after the last, unless `may_skip`. */
void fake_client_receive(FakeClient *client, int most);
void fake_client_command(FakeClient *client, const Commands *commands);
void fake_client_keep_alive(FakeClient *client);
const char *fake_client_name_of(const FakeClient *client, int eel);
#endif
