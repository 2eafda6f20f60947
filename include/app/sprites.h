/* app/sprites.h: in a picture made of letters, fish and the eel's head as letters do best. */
#ifndef EELTANK_APP_SPRITES_H
#define EELTANK_APP_SPRITES_H
#include "app/sight.h"

void sprites_write(Page *page, const Sight *sight, const Stage *stage, const Moment *moment);
#endif
