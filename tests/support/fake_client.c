#include "support/fake_client.h"

#include "format/recording/schema.h"
#include "net/socket.h"
#include "support/suite.h"

Puppet *puppet_create(const char *address, const char *name, bool plays)
{
    Error error;
    const int socket = socket_connect(address, NULL, &error);
    if (socket < 0)
        ck_abort_msg("%s", error.text);
    Puppet *puppet = memory_zeroed(1, sizeof *puppet);
    puppet->wire = connection_open(socket, SERVER_CHUNK_LIMIT);
    if (name) {
        Hello hello = {.plays = plays};
        snprintf(hello.name, sizeof hello.name, "%s", name);
        protocol_write_hello(&puppet->wire.out, &hello);
        connection_send(&puppet->wire);
    }
    return puppet;
}

void puppet_destroy(Puppet *puppet)
{
    connection_close(&puppet->wire);
    if (puppet->stage)
        stage_destroy(puppet->stage);
    block_reader_release(&puppet->reader);
    snapshot_release(&puppet->moment);
    free(puppet);
}

static bool take_reel(Puppet *puppet, ByteReader payload)
{
    const int64_t expected = puppet->moment.tick + TICKS_PER_SNAPSHOT;
    int64_t time = 0;
    return puppet->stage && block_reader_open(&puppet->reader, payload, SERVER_CHUNK_LIMIT) &&
           block_reader_next(&puppet->reader, puppet->stage, &puppet->moment, &time) &&
           time == puppet->seat.tick && puppet->seat.eel < puppet->moment.eels.count &&
           (puppet->reels++ == 0 || puppet->may_skip || time == expected);
}

static bool take(Puppet *puppet, Chunk *chunk)
{
    if (chunk_is(chunk, PLAYER_STATE_TAG))
        return protocol_read_player_state(chunk->payload, &puppet->seat);
    if (chunk_is(chunk, SNAPSHOT_BLOCK_TAG))
        return take_reel(puppet, chunk->payload);
    if (chunk_is(chunk, LOGINS_TAG))
        return protocol_read_logins(chunk->payload, &puppet->logins);
    if (chunk_is(chunk, DISCONNECT_TAG))
        return protocol_read_disconnect(chunk->payload, &puppet->farewell);
    if (!chunk_is(chunk, STAGE_TAG) || puppet->stage)
        return false;
    unpack_int(&chunk->payload, 0, 0);
    puppet->stage = schema_unpack_stage(chunk->payload, SERVER_CHUNK_LIMIT);
    return puppet->stage != NULL;
}

void puppet_hear(Puppet *puppet, int most)
{
    connection_receive(&puppet->wire, most);
    for (Chunk chunk; connection_next_chunk(&puppet->wire, &chunk);)
        if (!take(puppet, &chunk))
            ck_abort_msg("an unsound %s after tick %ld", chunk.tag, (long)puppet->moment.tick);
    if (puppet->wire.state > CONNECTION_CLOSED)
        ck_abort_msg("the server's bytes are garbled");
}

void puppet_command(Puppet *puppet, const Commands *commands)
{
    protocol_write_commands(&puppet->wire.out, commands);
    connection_send(&puppet->wire);
}

void puppet_show_life(Puppet *puppet)
{
    puppet_command(puppet, &(Commands){0});
}

const char *puppet_name_of(const Puppet *puppet, int eel)
{
    return eel >= 0 && eel < puppet->moment.eels.count ? puppet->moment.eels.items[eel].name : "";
}
