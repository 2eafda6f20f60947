/* The fuzz targets for recordings and the network protocol. A fuzzer cannot get past a checksum, or
 * far into deflated bytes. So an input that begins with a zero is a list of bare payloads, which
 * are deflated and framed here; see unwrap.py. Any other input is used as it is. */
#include <sys/socket.h>
#include <unistd.h>

#include "format/recording/reader.h"
#include "format/recording/schema.h"
#include "format/trace.h"
#include "fuzz/fuzz.h"
#include "net/client/client.h"
#include "net/server/peer.h"

/* Each payload is a tag, the sizes of its plain part and of the part to deflate, and then those two
 * parts. */
static Bytes wrapped(const Bytes *input, const char *magic, uint32_t version)
{
    Bytes bytes = {0};
    if (input->count == 0 || input->items[0] != 0) {
        bytes_append(&bytes, input->items, (size_t)input->count);
        return bytes;
    }
    stream_header_append(&bytes, magic, version);
    for (int at = 1; at + TAG_SIZE + 3 <= input->count;) {
        uint8_t *head = input->items + at;
        at += TAG_SIZE + 3;
        const int plain = int_min(head[TAG_SIZE], input->count - at);
        const int raw =
            int_min(head[TAG_SIZE + 1] | head[TAG_SIZE + 2] << 8, input->count - at - plain);
        const int start = chunk_begin(&bytes, (const char *)head);
        bytes_append(&bytes, input->items + at, (size_t)plain);
        if (raw > 0)
            pack_deflated(&bytes, &(Bytes){input->items + at + plain, raw, raw});
        chunk_end(&bytes, start);
        at += plain + raw;
    }
    return bytes;
}

void fuzz_recording(const Bytes *input)
{
    static FILE *nowhere;
    static const double times[] = {1.5, 1e9, 0, 2};
    Bytes bytes = wrapped(input, RECORDING_MAGIC, FORMAT_VERSION);
    Error error;
    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    fuzz_save("input.eel", &bytes);
    Recording *recording = recording_open("input.eel", &error);
    for (int i = 0; recording && i < COUNT_OF(times); i++) {
        const Stage *stage = NULL;
        const Snapshot *snapshot = recording_snapshot_at(recording, times[i], &stage);
        trace_snapshot(nowhere, stage, snapshot);
        if (i < 2)
            fuzz_render(stage, snapshot);
    }
    if (recording)
        recording_close(recording);
    free(bytes.items);
}

/* Returns a socket from which the bytes can be read, and stores its other end in `far`. */
static int socket_with(const Bytes *bytes, int *far)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 ||
        !file_write_all(ends[1], bytes->items, (size_t)bytes->count))
        abort();
    *far = ends[1];
    return ends[0];
}

static Intent steer_in_circles(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    (void)context, (void)stage, (void)snapshot, (void)eel;
    return (Intent){.turn = 0.5f};
}

/* The same bytes are sent to a server, and then to a client. */
void fuzz_protocol(const Bytes *input)
{
    Bytes bytes = wrapped(input, PROTOCOL_MAGIC, PROTOCOL_VERSION);
    int far = -1;
    Peer guest = peer_open(socket_with(&bytes, &far), 0);
    for (int tick = 0; tick < 4; tick++)
        peer_receive(&guest, tick, tick);
    guest.drop_reason = guest.drop_reason ? guest.drop_reason : "that will do";
    peer_close(&guest);
    close(far);

    Error error;
    Client *client = client_create(socket_with(&bytes, &far), &(Hello){.name = "a", .plays = true},
                                   (ClientHooks){.steer = steer_in_circles}, 0);
    for (int frame = 0; frame < 4 && client_advance(client, 0.05 * frame, &error); frame++)
        continue;
    if (client->stage)
        fuzz_render(client->stage, &client->shown);
    client_destroy(client);
    close(far);
    free(bytes.items);
}
