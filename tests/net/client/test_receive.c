/* Tests that a client refuses whatever is invalid from a mock server. */
#include <sys/socket.h>
#include <unistd.h>

#include "format/recording/schema.h"
#include "net/client/client.h"
#include "support/run_levels.h"
#include "support/suite.h"

/* A server that says whatever it is told to. */
typedef struct {
    Connection connection;
    Game *game;
    BlockWriter writer;
    Client *client;
    double now;
} Mock;

static Intent go_straight(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    (void)context, (void)stage, (void)snapshot, (void)eel;
    return (Intent){0};
}

static Mock mock_open(void)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    return (Mock){.connection = connection_open(ends[0], CLIENT_CHUNK_LIMIT),
                  .game = classic_with(1, BARE "eel.count=2"),
                  .writer.header.position_steps = PROTOCOL_STEPS_PER_UNIT,
                  .client = client_create(ends[1], &(Hello){.name = "ann", .plays = true},
                                          (ClientHooks){.steer = go_straight}, 0)};
}

static PlayerState state_at(const Mock *mock, int64_t tick)
{
    return (PlayerState){.tick = tick, .head = mock->game->world->eels.items[0].head};
}

static void send_snapshot(Mock *mock, PlayerState state, int stage)
{
    protocol_write_player_state(&mock->connection.out, &state);
    block_writer_add(&mock->writer, stage, state.tick, &mock->game->current);
    block_writer_flush(&mock->writer, &mock->connection.out);
}

static Mock mock_in_play(void)
{
    Mock mock = mock_open();
    schema_pack_stage(&mock.connection.out, 0, mock.game->stage);
    send_snapshot(&mock, state_at(&mock, 30), 0);
    return mock;
}

static void assert_ends(Mock *mock, const char *message)
{
    Error error = {""};
    do {
        connection_send(&mock->connection);
        mock->now += 0.05;
    } while (client_advance(mock->client, mock->now, &error));
    assert_contains(error.text, message);
    client_destroy(mock->client);
    connection_close(&mock->connection);
    block_writer_release(&mock->writer);
    game_destroy(mock->game);
}

START_TEST(another_program_and_another_version_are_named)
{
    Mock mock = mock_open();
    mock.connection.out.items[0] = 'S';
    assert_ends(&mock, "not an eeltank server");
    mock = mock_open();
    mock.connection.out.count = 0;
    stream_header_append(&mock.connection.out, PROTOCOL_MAGIC, 7);
    assert_ends(&mock, "protocol version 7, and this eeltank version 3");
}
END_TEST

START_TEST(a_stall_a_close_and_a_disconnect_message_are_told_apart)
{
    Mock mock = mock_open();
    assert_ends(&mock, "silent for 5 seconds");
    mock = mock_in_play();
    assert_ends(&mock, "silent for 60 seconds");
    mock = mock_in_play();
    shutdown(mock.connection.socket, SHUT_WR);
    assert_ends(&mock, "the server is gone");
    mock = mock_in_play();
    protocol_write_disconnect(&mock.connection.out, "closing \x1b[2J time");
    assert_ends(&mock, "the server said: closing ?[2J time");
}
END_TEST

START_TEST(logins_are_shown_as_text_and_never_passed_to_the_snapshot_hook)
{
    Mock mock = mock_open();
    schema_pack_stage(&mock.connection.out, 0, mock.game->stage);
    protocol_write_logins(&mock.connection.out, &(Logins){{"", "j\033smith"}});
    send_snapshot(&mock, state_at(&mock, 30), 0);
    Error error;
    while (!mock.client->stage) {
        connection_send(&mock.connection);
        ck_assert(client_advance(mock.client, 0, &error));
    }
    ck_assert_str_eq(mock.client->shown.eels.items[1].name, "j?smith");
    ck_assert_str_eq(mock.client->receiver.snapshot.eels.items[1].name,
                     mock.game->current.eels.items[1].name);
    const int start = chunk_begin(&mock.connection.out, LOGINS_TAG);
    pack_varint(&mock.connection.out, MAX_EELS + 1);
    chunk_end(&mock.connection.out, start);
    assert_ends(&mock, "names that make no sense");
}
END_TEST

START_TEST(garbled_bytes_are_refused)
{
    Mock mock = mock_in_play();
    mock.connection.out.items[mock.connection.out.count - 3] ^= 1;
    assert_ends(&mock, "garbled");
}
END_TEST

START_TEST(ticks_may_neither_go_back_nor_leap)
{
    Mock mock = mock_in_play();
    send_snapshot(&mock, state_at(&mock, 30), 0);
    assert_ends(&mock, "a tick that goes back");
    mock = mock_in_play();
    send_snapshot(&mock, state_at(&mock, 1000000), 0);
    assert_ends(&mock, "faster than time passes");
}
END_TEST

START_TEST(a_player_state_must_match_its_snapshot_and_that_its_stage)
{
    for (int lie = 0; lie < 4; lie++) {
        Mock mock = mock_in_play();
        PlayerState state = state_at(&mock, 33);
        state.eel = lie == 0 ? 2 : 0;
        state.head.position.x += lie == 1 ? 1 : 0;
        state.head.stats.radius += lie == 2 ? 1 : 0;
        send_snapshot(&mock, state, lie == 3);
        assert_ends(&mock, lie == 3 ? "a snapshot that makes no sense"
                                    : "a player state that does not fit");
    }
    Mock mock = mock_open();
    send_snapshot(&mock, state_at(&mock, 3), 0);
    assert_ends(&mock, "out of turn");
}
END_TEST

START_TEST(a_new_stage_is_taken_but_not_endless_ones)
{
    Mock mock = mock_in_play();
    for (int stage = 1; stage < 9; stage++) {
        schema_pack_stage(&mock.connection.out, stage, mock.game->stage);
        send_snapshot(&mock, state_at(&mock, 30 + 3 * stage), stage);
    }
    Error error;
    while (mock.client->receiver.state.tick < 33) {
        connection_send(&mock.connection);
        ck_assert(client_advance(mock.client, 0, &error));
    }
    ck_assert_int_eq(mock.client->eel, 0);
    assert_ends(&mock, "too quickly");
}
END_TEST

SUITE(net_client_receive, another_program_and_another_version_are_named,
      a_stall_a_close_and_a_disconnect_message_are_told_apart,
      logins_are_shown_as_text_and_never_passed_to_the_snapshot_hook, garbled_bytes_are_refused,
      ticks_may_neither_go_back_nor_leap, a_player_state_must_match_its_snapshot_and_that_its_stage,
      a_new_stage_is_taken_but_not_endless_ones)
