/* Recordings that eeltank 0.1.0 wrote are compared with what that release decoded from them. */
#include "base/file.h"
#include "format/recording/index.h"
#include "support/dump.h"
#include "support/suite.h"

/* The last fixture is older than the release, and its match state lacks a column. */
static const char *const FIXTURES[] = {"run-1",  "race-1",   "arena-1",
                                       "reef-1", "marked-1", "classic-1"};

static const char *fixture_path(const char *name, const char *suffix)
{
    char relative[PATH_SIZE];
    snprintf(relative, sizeof relative, "tests/fixtures/%s.%s", name, suffix);
    return project_path(relative);
}

static Recording *open_or_fail(const char *path)
{
    Error error = {""};
    Recording *recording = recording_open(path, &error);
    ck_assert_msg(recording, "%s", error.text);
    return recording;
}

static const char *line_starting(const char *text, const char *start, size_t length)
{
    while (*text && strncmp(text, start, length) != 0)
        text = strchr(text, '\n') + 1;
    return text;
}

/* The dump may have more lines than the stored one, so new members never call for a new copy. */
static void assert_matches_stored_dump(Recording *recording, const char *name)
{
    char *dump = dump_recording(recording);
    char *stored = read_text(fixture_path(name, "txt"), NULL);
    int lines = 0;
    for (const char *line = stored; *line; line = strchr(line, '\n') + 1, lines++) {
        const int length = (int)strcspn(line, "\n");
        const char *found = line_starting(dump, line, strcspn(line, ":") + 1);
        if (strncmp(found, line, (size_t)length + 1) != 0)
            ck_abort_msg("%s had \"%.*s\", and now has \"%.*s\"", name, length, line,
                         (int)strcspn(found, "\n"), found);
    }
    ck_assert_int_gt(lines, 100);
    ck_assert_ptr_null(recording_warning(recording));
    ck_assert_int_eq(recording_info(recording).version, 1);
    free(stored);
    free(dump);
}

START_TEST(every_field_of_a_released_recording_decodes_as_it_did)
{
    for (int i = 0; i < COUNT_OF(FIXTURES); i++) {
        Recording *recording = open_or_fail(fixture_path(FIXTURES[i], "eel"));
        assert_matches_stored_dump(recording, FIXTURES[i]);
        recording_close(recording);
    }
}
END_TEST

static void assert_same_shapes(const TableSet *written, const TableSet *released)
{
    ck_assert_int_eq(written->tables.count, released->tables.count);
    ck_assert_mem_eq(written->tables.items, released->tables.items,
                     (size_t)released->tables.count * sizeof(IntTable));
}

/* The cells are pinned by the test above, since one list of columns serves both directions. */
START_TEST(a_released_snapshot_is_written_again_with_the_same_tables_and_version)
{
    for (int i = 0; i < COUNT_OF(FIXTURES) - 1; i++) {
        Error error;
        RecordingIndex index;
        ck_assert(recording_index_read(&index, fixture_path(FIXTURES[i], "eel"), &error));
        Recording *recording = open_or_fail(fixture_path(FIXTURES[i], "eel"));
        BlockReader reader = {0};
        BlockWriter writer = {.header.position_steps = FINE_POSITION_STEPS};
        Snapshot snapshot = {0};
        for (int block = 0; block < index.blocks.count; block++) {
            const IndexEntry *entry = &index.blocks.items[block];
            const Stage *stage = NULL;
            int64_t time = 0;
            recording_snapshot_at(recording, (double)entry->header.first_time, &stage);
            ck_assert(block_reader_open(&reader, recording_index_payload(&index, entry),
                                        MAX_RECORDED_CHUNK));
            ck_assert(block_reader_next(&reader, stage, &snapshot, &time));
            block_writer_add(&writer, 0, time, &snapshot);
            assert_same_shapes(&writer.stream.current, &reader.stream.current);
        }
        ck_assert_int_eq(writer.version, 1);
        snapshot_release(&snapshot);
        block_writer_release(&writer);
        block_reader_release(&reader);
        recording_close(recording);
        recording_index_release(&index);
    }
}
END_TEST

static void assert_counts_from_zero(const int *values, int count)
{
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(values[i], i);
}

/* The fixtures do not hold every value. These are in the order of eeltank-recording(5). */
START_TEST(recorded_enums_keep_their_released_values)
{
    const int states[] = {STATE_PLAYING, STATE_WON, STATE_LOST};
    const int crab_states[] = {CRAB_IDLE, CRAB_MOVE, CRAB_EAT, CRAB_DRINK, CRAB_HEAL};
    const int props[] = {PROP_PEBBLE, PROP_PEARL, PROP_FOOD, PROP_JELLYFISH, PROP_HOOK};
    const int events[] = {EVENT_BITE,   EVENT_LUNGE,   EVENT_PEARL,   EVENT_STING,
                          EVENT_HOOKED, EVENT_STARVED, EVENT_WARNING, EVENT_START,
                          EVENT_LAP,    EVENT_VICTORY, EVENT_DEFEAT};
    assert_counts_from_zero(states, COUNT_OF(states));
    assert_counts_from_zero(crab_states, COUNT_OF(crab_states));
    assert_counts_from_zero(props, COUNT_OF(props));
    assert_counts_from_zero(events, COUNT_OF(events));
}
END_TEST

SUITE(format_recording_fixtures, every_field_of_a_released_recording_decodes_as_it_did,
      a_released_snapshot_is_written_again_with_the_same_tables_and_version,
      recorded_enums_keep_their_released_values)
