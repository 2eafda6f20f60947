#include "app/audio.h"

static const double BELL_REST = 0.5; /* seconds */

/* A bell is for news of one's own eel, or of a race. A tank that plays itself has none. */
static bool deserves_bell(const Tank *tank, const Event *event)
{
    if (tank->stage->scene.mode == MODE_RACE && event->kind == EVENT_TRIUMPH)
        return true;
    const bool concerned =
        !tank->game || tank->game->driver.steer || tank->stage->scene.mode == MODE_RACE;
    return concerned && (event->eel == NOT_FOUND || event->eel == tank->eel) &&
           event->kind != EVENT_LUNGE && event->kind != EVENT_PEARL;
}

static bool ring(Hearing *hearing, const Session *session, int count)
{
    const Moment *moment = session->tank.moment;
    bool deserved = false;
    for (int i = moment->events.count - count; i < moment->events.count; i++)
        deserved |= deserves_bell(&session->tank, &moment->events.items[i]);
    if (!deserved || session->now < hearing->rung_at + BELL_REST)
        return false;
    hearing->rung_at = session->now;
    return true;
}

static void play(Hearing *hearing, Session *session, int count)
{
    const Tank *tank = &session->tank;
    const bool running = tank->ticks != hearing->ticks;
    Error error;
    hearing->ticks = tank->ticks;
    if (!hearing->speaker)
        hearing->speaker = speaker_create();
    if (speaker_play(hearing->speaker, tank->stage, tank->moment, count, tank->eel, running,
                     &error))
        return;
    session_notify(session, GOLD, "No sound: %s", error.text);
    session->still = false;
    hearing_release(hearing);
    hearing->failed = true;
}

bool hearing_listen(Hearing *hearing, Session *session)
{
    const SoundChoice choice = session->options->sound;
    if (choice == SOUND_OFF || hearing->failed)
        return false;
    const int count = ear_catch(&hearing->ear, session->tank.moment);
    if (choice == SOUND_AUTO)
        play(hearing, session, count);
    return choice == SOUND_BELL && ring(hearing, session, count);
}

void hearing_release(Hearing *hearing)
{
    speaker_destroy(hearing->speaker);
    hearing->speaker = NULL;
}
