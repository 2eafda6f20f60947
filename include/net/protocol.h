/* net/protocol.h: the messages between a client and the server. See eeltank-recording(5).
 *
 * The server is authoritative. A client sends a Hello and then only Commands. The server sends
 * the stage, and then, twenty times a second, a PlayerState followed by a block of one snapshot,
 * coded as in a recording. Its ticks never go back. Both sides skip unknown chunks, and any
 * bytes that follow the fields they know.
 *
 * Both ends may record snapshots, so a snapshot never holds a player's login. Logins travel in a
 * chunk of their own, which is only ever shown. */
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
    PROTOCOL_STEPS_PER_UNIT = 32,     /* Positions in a snapshot are rounded to 1/32 unit. */
    MAX_COMMANDS = TICK_RATE,         /* The most commands in one chunk. */
    MAX_COMMAND_LEAD = 2 * TICK_RATE, /* The most ticks by which a command may be early. */
    CLIENT_CHUNK_LIMIT = 512,         /* The largest payload from a client, in bytes. */
    SERVER_CHUNK_LIMIT = 32 << 20,    /* The same from the server, compressed or inflated. */
    HANDSHAKE_TIMEOUT = 5,            /* Seconds of silence that end a connection before play. */
    SILENCE_LIMIT = 60,               /* Seconds of silence that end a connection afterwards. */
};

typedef struct {
    char name[NAME_SIZE];
    bool plays;         /* If false, the client is a spectator. */
    bool name_is_login; /* The player did not choose the name, so it must not be recorded. */
} Hello;

/* The logins of the players who chose no name, indexed by eel. The other entries are empty. */
typedef struct {
    char names[MAX_EELS][NAME_SIZE];
} Logins;

/* A player's input. intents[i] is for the step that leads to tick + i. With a count of 0, the
 * message is only a keep-alive. */
typedef struct {
    int64_t tick;
    int count;
    Intent intents[MAX_COMMANDS];
} Commands;

/* The server's exact state of one client's eel, at the tick of the snapshot that follows. The
 * client's prediction restarts from it. */
typedef struct {
    int64_t tick;
    int eel;   /* The client's eel, or NOT_FOUND for a spectator. */
    int lead;  /* The ticks by which its last command came early; negative if late. */
    Head head; /* The eel's head, not rounded. */
    /* A bot acts on what it decided a reaction time ago, so the server knows its input in advance.
     * Bit n is set if a bot steers eel n. Its newest decisions are for the steps that lead to
     * `bot_tick` and the ticks after it. Spectators are not told. */
    uint64_t bot_eels;
    int64_t bot_tick;
    Intent bot_intents[MAX_EELS][TICKS_PER_SNAPSHOT];
} PlayerState;
_Static_assert(MAX_EELS <= 64, "bot_eels has a bit for each eel");

/* Rounds an intent as sending it does. A client must predict with the rounded value. */
Intent protocol_quantize_intent(Intent intent);

/* Each of these appends one chunk to `out`. */
void protocol_write_hello(Bytes *out, const Hello *hello);
void protocol_write_commands(Bytes *out, const Commands *commands);
void protocol_write_player_state(Bytes *out, const PlayerState *state);
void protocol_write_logins(Bytes *out, const Logins *logins);
/* The server's last message, which says why it is closing the connection. */
void protocol_write_disconnect(Bytes *out, const char *reason);

/* Each of these returns false for an invalid payload. Text is made printable. */
bool protocol_read_hello(ByteReader payload, Hello *hello);
bool protocol_read_commands(ByteReader payload, Commands *commands);
bool protocol_read_player_state(ByteReader payload, PlayerState *state);
bool protocol_read_logins(ByteReader payload, Logins *logins);
bool protocol_read_disconnect(ByteReader payload, Error *reason);
#endif
