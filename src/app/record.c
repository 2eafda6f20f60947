/* Records the --record file and the last game. */
#include "app/record.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/xdg.h"
#include "format/recording/reader.h"

static const char LAST_GAME_FILE[] = "last.eel";
enum { MAX_HELD = TICK_RATE };

static bool holds_something_else(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
           !is_recording_file(path);
}

bool capture_begin(Capture *capture, const char *path, Error *error)
{
    *capture = (Capture){0};
    if (!path)
        return true;
    if (strcmp(path, "-") == 0)
        return error_at(error, NO_LOCATION, "--record needs the name of a file, not -");
    if (holds_something_else(path))
        return error_at(error, (SourceLocation){path, 0},
                        "already exists, and --record replaces only a recording");
    capture->recorder = recorder_create(path, error);
    return capture->recorder != NULL;
}

void capture_begin_last_game(Capture *capture)
{
    capture->is_last_game = true;
    capture->held = memory_zeroed(MAX_HELD, sizeof(Snapshot));
}

static void retain_stage(Capture *capture, const Stage *stage)
{
    if (stage == capture->stage)
        return;
    stage_destroy(capture->stage);
    capture->stage = stage_retain(stage);
}

static void write_snapshot(Capture *capture, const Snapshot *snapshot, bool new_stage)
{
    if (new_stage || snapshot->tick < capture->tick)
        recorder_set_stage(capture->recorder, capture->stage);
    capture->tick = snapshot->tick;
    recorder_add(capture->recorder, snapshot);
}

static void free_held(Capture *capture)
{
    for (int i = 0; capture->held && i < MAX_HELD; i++)
        snapshot_release(&capture->held[i]);
    free(capture->held);
    capture->held = NULL;
    capture->held_count = 0;
}

/* Holds a snapshot back. Once a second is held, this creates the file and writes them all. */
static void hold_back(Capture *capture, const Snapshot *snapshot, bool new_stage)
{
    if (new_stage)
        capture->held_count = 0;
    snapshot_copy(&capture->held[capture->held_count++], snapshot);
    if (capture->held_count < MAX_HELD && snapshot->tick - capture->held[0].tick < MAX_HELD)
        return;
    char path[PATH_SIZE];
    if (xdg_prepare_path(XDG_DATA, LAST_GAME_FILE, path, &capture->last_game_error))
        capture->recorder = recorder_create_shared(path, &capture->last_game_error);
    for (int i = 0; capture->recorder && i < capture->held_count; i++)
        write_snapshot(capture, &capture->held[i], i == 0);
    free_held(capture);
}

void capture_add(Capture *capture, const Stage *stage, const Snapshot *snapshot)
{
    if (!capture->recorder && !capture->held)
        return;
    const bool new_stage = stage != capture->stage;
    retain_stage(capture, stage);
    (capture->held ? hold_back : write_snapshot)(capture, snapshot, new_stage);
}

static void on_tick(void *capture, const Stage *stage, const Snapshot *snapshot)
{
    capture_add(capture, stage, snapshot);
}

void capture_observe(Capture *capture, Game *game)
{
    game_observe(game, (Observer){on_tick, capture});
}

const Error *capture_error(const Capture *capture)
{
    if (capture->recorder && recorder_error(capture->recorder))
        return recorder_error(capture->recorder);
    return capture->last_game_error.text[0] ? &capture->last_game_error : NULL;
}

bool capture_end(Capture *capture, Error *error)
{
    Recorder *recorder = capture->recorder;
    free_held(capture);
    stage_destroy(capture->stage);
    capture->stage = NULL;
    capture->recorder = NULL;
    if (!recorder)
        return true;
    recorder_flush(recorder);
    const char *backup = recorder_backup(recorder);
    if (backup)
        error_at(&capture->backup_notice, NO_LOCATION, "the earlier recording is now %s", backup);
    return recorder_finish(recorder, error);
}

void capture_end_last_game(Capture *capture)
{
    capture->is_last_game = false;
    capture_end(capture, &capture->last_game_error);
}

bool last_game_find(char path[PATH_SIZE])
{
    return xdg_path(XDG_DATA, LAST_GAME_FILE, path) && access(path, F_OK) == 0;
}
