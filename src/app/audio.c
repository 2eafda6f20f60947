#include "app/audio.h"

static const double BELL_REST = 0.5; /* seconds */

/* A bell is for news of one's own eel, or of a race. A tank that plays itself has none. */
static bool deserves_bell(const Playback *tank, const Event *event)
{
    if (tank->stage->scene.mode == MODE_RACE && event->kind == EVENT_VICTORY)
        return true;
    const bool concerned =
        !tank->game || tank->game->driver.steer || tank->stage->scene.mode == MODE_RACE;
    return concerned && (event->eel == NOT_FOUND || event->eel == tank->followed_eel) &&
           event->kind != EVENT_LUNGE && event->kind != EVENT_PEARL;
}

static bool ring(Audio *hearing, const Session *session, int count)
{
    const Snapshot *moment = session->playback.snapshot;
    bool deserved = false;
    for (int i = moment->events.count - count; i < moment->events.count; i++)
        deserved |= deserves_bell(&session->playback, &moment->events.items[i]);
    if (!deserved || session->now < hearing->last_bell_at + BELL_REST)
        return false;
    hearing->last_bell_at = session->now;
    return true;
}

static void play(Audio *hearing, Session *session, int count)
{
    const Playback *tank = &session->playback;
    const bool running = tank->ticks != hearing->last_ticks;
    Error error;
    hearing->last_ticks = tank->ticks;
    if (!hearing->speaker)
        hearing->speaker = audio_playback_create();
    if (audio_playback_update(hearing->speaker, tank->stage, tank->snapshot, count,
                              tank->followed_eel, running, &error))
        return;
    session_notify(session, GOLD, "No sound: %s", error.text);
    session->unchanged = false;
    audio_release(hearing);
    hearing->failed = true;
}

bool audio_update(Audio *hearing, Session *session)
{
    const SoundOption choice = session->options->sound;
    if (choice == SOUND_OFF || hearing->failed)
        return false;
    const int count = event_cursor_advance(&hearing->ear, session->playback.snapshot);
    if (choice == SOUND_AUTO)
        play(hearing, session, count);
    return choice == SOUND_BELL && ring(hearing, session, count);
}

void audio_release(Audio *hearing)
{
    audio_playback_destroy(hearing->speaker);
    hearing->speaker = NULL;
}
