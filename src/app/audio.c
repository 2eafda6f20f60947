/* Sends new game events to the terminal's bell or to the audio thread. */
#include "app/audio.h"
#include "world/mode/mode.h"

static const double MIN_BELL_INTERVAL = 0.5; /* seconds */

/* The bell rings for events of the player's own eel, and in a race. It stays silent in a game that
 * the autopilot plays, and for what neither helps nor threatens the eel. */
static bool deserves_bell(const Playback *playback, const Event *event)
{
    const bool racing = stage_rules(playback->stage)->has_laps;
    if (racing && event->kind == EVENT_VICTORY)
        return true;
    const Game *game = playback_game(playback);
    const bool has_player = !game || game->driver.steer || racing;
    return has_player && (event->eel == NOT_FOUND || event->eel == playback->followed_eel) &&
           event->kind != EVENT_LUNGE && event->kind != EVENT_PEARL && event->kind != EVENT_ESCAPED;
}

static bool should_ring(Audio *audio, const Session *session, int count)
{
    const Snapshot *snapshot = session->playback.snapshot;
    bool deserved = false;
    for (int i = snapshot->events.count - count; i < snapshot->events.count; i++)
        deserved |= deserves_bell(&session->playback, &snapshot->events.items[i]);
    if (!deserved || session->now < audio->last_bell_at + MIN_BELL_INTERVAL)
        return false;
    audio->last_bell_at = session->now;
    return true;
}

static void play(Audio *audio, Session *session, int count)
{
    const Playback *playback = &session->playback;
    const bool running = playback->ticks != audio->last_ticks;
    Error error;
    audio->last_ticks = playback->ticks;
    if (!audio->output)
        audio->output = audio_playback_create();
    if (audio_playback_update(audio->output, playback->stage, playback->snapshot, count,
                              playback->followed_eel, running, &error))
        return;
    session_notify(session, NOTICE_HINT, "No sound: %s", error.text);
    session->unchanged = false;
    audio_release(audio);
    audio->failed = true;
}

bool audio_update(Audio *audio, Session *session)
{
    const SoundOption choice = session->options->sound;
    if (choice == SOUND_OFF || audio->failed)
        return false;
    const int count = event_cursor_advance(&audio->cursor, session->playback.snapshot);
    if (choice == SOUND_AUTO)
        play(audio, session, count);
    return choice == SOUND_BELL && should_ring(audio, session, count);
}

void audio_release(Audio *audio)
{
    audio_playback_destroy(audio->output);
    audio->output = NULL;
}
