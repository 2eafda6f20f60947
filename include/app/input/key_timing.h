/* app/input/key_timing.h: the times, in seconds, that tell taps from auto-repeats. */
#ifndef EELTANK_APP_INPUT_KEY_TIMING_H
#define EELTANK_APP_INPUT_KEY_TIMING_H
#define MAX_REPEAT_DELAY 1.25 /* No system waits longer for the first repeat. */
#define BURST_GAP 0.008       /* Presses this close together came in one packet. */
#define MIN_TAP_GAP 0.1       /* No finger taps one key more often. */
#endif
