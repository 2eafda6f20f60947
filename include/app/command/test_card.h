/* app/command/test_card.h: a picture by which to judge a display. */
#ifndef EELTANK_APP_COMMAND_TEST_CARD_H
#define EELTANK_APP_COMMAND_TEST_CARD_H
#include "raster/framebuffer.h"

/* Ramps of hue, grey, water and sand, behind a ring that is round on pixels of that aspect. */
void test_card_draw(Framebuffer *card, int width, int height, float pixel_aspect);
#endif
