#include "support/fake_client.h"

#include "format/recording/schema.h"
#include "net/socket.h"
#include "support/suite.h"

FakeClient *fake_client_create(const char *address, const char *name, bool plays)
{
    Error error;
    const int socket = socket_connect(address, NULL, &error);
    if (socket < 0)
        ck_abort_msg("%s", error.text);
    FakeClient *client = memory_zeroed(1, sizeof *client);
    client->wire = connection_open(socket, SERVER_CHUNK_LIMIT);
    if (name) {
        Hello hello = {.plays = plays};
        snprintf(hello.name, sizeof hello.name, "%s", name);
        protocol_write_hello(&client->wire.out, &hello);
        connection_send(&client->wire);
    }
    return client;
}

void fake_client_destroy(FakeClient *client)
{
    connection_close(&client->wire);
    if (client->stage)
        stage_destroy(client->stage);
    block_reader_release(&client->reader);
    snapshot_release(&client->snapshot);
    free(client);
}

static bool take_reel(FakeClient *client, ByteReader payload)
{
    const int64_t expected = client->snapshot.tick + TICKS_PER_SNAPSHOT;
    int64_t time = 0;
    return client->stage && block_reader_open(&client->reader, payload, SERVER_CHUNK_LIMIT) &&
           block_reader_next(&client->reader, client->stage, &client->snapshot, &time) &&
           time == client->seat.tick && client->seat.eel < client->snapshot.eels.count &&
           (client->blocks++ == 0 || client->may_skip || time == expected);
}

static bool take(FakeClient *client, Chunk *chunk)
{
    if (chunk_is(chunk, PLAYER_STATE_TAG))
        return protocol_read_player_state(chunk->payload, &client->seat);
    if (chunk_is(chunk, SNAPSHOT_BLOCK_TAG))
        return take_reel(client, chunk->payload);
    if (chunk_is(chunk, LOGINS_TAG))
        return protocol_read_logins(chunk->payload, &client->logins);
    if (chunk_is(chunk, DISCONNECT_TAG))
        return protocol_read_disconnect(chunk->payload, &client->farewell);
    if (!chunk_is(chunk, STAGE_TAG) || client->stage)
        return false;
    unpack_int(&chunk->payload, 0, 0);
    client->stage = schema_unpack_stage(chunk->payload, SERVER_CHUNK_LIMIT);
    return client->stage != NULL;
}

void fake_client_receive(FakeClient *client, int most)
{
    connection_receive(&client->wire, most);
    for (Chunk chunk; connection_next_chunk(&client->wire, &chunk);)
        if (!take(client, &chunk))
            ck_abort_msg("an unsound %s after tick %ld", chunk.tag, (long)client->snapshot.tick);
    if (client->wire.state > CONNECTION_CLOSED)
        ck_abort_msg("the server's bytes are garbled");
}

void fake_client_command(FakeClient *client, const Commands *commands)
{
    protocol_write_commands(&client->wire.out, commands);
    connection_send(&client->wire);
}

void fake_client_keep_alive(FakeClient *client)
{
    fake_client_command(client, &(Commands){0});
}

const char *fake_client_name_of(const FakeClient *client, int eel)
{
    return eel >= 0 && eel < client->snapshot.eels.count ? client->snapshot.eels.items[eel].name
                                                         : "";
}
