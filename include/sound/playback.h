/* sound/playback.h: live audio, which a thread mixes and sends to the system's audio player.
 *
 * The thread keeps a little ahead of the player, however slowly frames are drawn. The game never
 * waits for the player: if that falls behind, sound is dropped. */
#ifndef EELTANK_SOUND_PLAYBACK_H
#define EELTANK_SOUND_PLAYBACK_H
#include "base/error.h"
#include "sound/mixer.h"

typedef struct AudioPlayback AudioPlayback;

AudioPlayback *audio_playback_create(void);
/* Stops the thread and the player. It accepts NULL. */
void audio_playback_destroy(AudioPlayback *playback);
/* Plays the snapshot's last `count` events, as the eel with index `eel` hears them. Unless the game
 * is `running` the bubbles stop, and silence soon follows. Returns false once no player works. */
bool audio_playback_update(AudioPlayback *playback, const Stage *stage, const Snapshot *snapshot,
                           int count, int eel, bool running, Error *error);
#endif
