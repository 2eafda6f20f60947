/* app/activity_play.h: the game in a mode of the menu's choosing. ACTIVITY_PLAY keeps the scene's.
 */
#ifndef EELTANK_APP_ACTIVITY_PLAY_H
#define EELTANK_APP_ACTIVITY_PLAY_H
#include "app/activity.h"

extern const Activity ACTIVITY_CLASSIC, ACTIVITY_RUN, ACTIVITY_ZEN;
#endif
