/* net/protocol.h: what a client and a server say to each other. See eeltank-recording(5).
 *
 * A client says hello, and then sends only commands. The server sends a stage, and twenty times a
 * second a seat and then a reel of one moment, as a recording would hold them. Its ticks never go
 * back. Either side passes over chunks that it does not know, and over what follows the numbers
 * that it does.
 *
 * Both ends may record the reels, so a reel never holds a player's login. Logins travel in a chunk
 * of their own, which is only ever shown. */
#ifndef EELTANK_NET_PROTOCOL_H
#define EELTANK_NET_PROTOCOL_H
#include "format/recording/chunk.h"
#include "world/eel/head.h"

#define HELLO_TAG "HELO"
#define COMMANDS_TAG "CMDS"
#define PLAYER_STATE_TAG "SEAT"
#define LOGINS_TAG "WHOS"
#define DISCONNECT_TAG "GONE"

enum {
    TICKS_PER_SNAPSHOT = 3,
    PROTOCOL_STEPS_PER_UNIT = 32,     /* to the unit, for the places in a reel */
    MAX_COMMANDS = TICK_RATE,         /* in one chunk */
    MAX_COMMAND_LEAD = 2 * TICK_RATE, /* by which a command may be early */
    CLIENT_CHUNK_LIMIT = 512,         /* bytes of payload */
    SERVER_CHUNK_LIMIT = 32 << 20,    /* likewise, and also once inflated */
    HANDSHAKE_TIMEOUT = 5, /* seconds of silence that end a connection before play has begun */
    SILENCE_LIMIT = 60,    /* seconds of silence that end it afterwards */
};

typedef struct {
    char name[NAME_SIZE];
    bool plays;         /* or else only watches */
    bool name_is_login; /* The player did not choose the name, so it must not be recorded. */
} Hello;

/* By eel, the logins of the players who chose no name. The other entries are empty. */
typedef struct {
    char names[MAX_EELS][NAME_SIZE];
} Logins;

/* For the steps that lead to `tick`, and to each after it. With none, it only shows signs of life.
 */
typedef struct {
    int64_t tick;
    int count;
    Intent intents[MAX_COMMANDS];
} Commands;

/* A client's own part in the moment that comes next. */
typedef struct {
    int64_t tick;
    int eel;   /* NOT_FOUND for a spectator */
    int lead;  /* ticks by which the last of its commands came early; below 0 if late */
    Head head; /* exactly, if it has an eel */
} PlayerState;

/* What an intent is once it has been sent, and so what a client must foretell by. */
Intent protocol_quantize_intent(Intent intent);

/* Each appends a chunk. */
void protocol_write_hello(Bytes *out, const Hello *hello);
void protocol_write_commands(Bytes *out, const Commands *commands);
void protocol_write_player_state(Bytes *out, const PlayerState *seat);
void protocol_write_logins(Bytes *out, const Logins *logins);
/* The server's last word. */
void protocol_write_disconnect(Bytes *out, const char *reason);

/* Each fails for what is not sound. Text comes out printable. */
bool protocol_read_hello(ByteReader payload, Hello *hello);
bool protocol_read_commands(ByteReader payload, Commands *commands);
bool protocol_read_player_state(ByteReader payload, PlayerState *seat);
bool protocol_read_logins(ByteReader payload, Logins *logins);
bool protocol_read_disconnect(ByteReader payload, Error *reason);
#endif
