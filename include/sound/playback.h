/* sound/playback.h: a soundtrack, played as it happens.
 *
 * A thread of its own keeps a little ahead of the player, however slowly frames are drawn. Nothing
 * waits for the player: if that falls behind, it is the sound that is lost. */
#ifndef EELTANK_SOUND_PLAYBACK_H
#define EELTANK_SOUND_PLAYBACK_H
#include "base/error.h"
#include "sound/mixer.h"

typedef struct AudioPlayback AudioPlayback;

AudioPlayback *audio_playback_create(void);
/* It may be NULL. */
void audio_playback_destroy(AudioPlayback *speaker);
/* Sounds the moment's last `count` events, as that eel hears them. Unless the tank is `running` the
 * bubbles stop, and all soon dies away. False once there is no player to be had. */
bool audio_playback_update(AudioPlayback *speaker, const Stage *stage, const Snapshot *moment,
                           int count, int eel, bool running, Error *error);
#endif
