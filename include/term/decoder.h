/* term/decoder.h: splits what a terminal sends into keys, clicks and its answers to questions. */
#ifndef EELTANK_TERM_DECODER_H
#define EELTANK_TERM_DECODER_H
#include <stdbool.h>

#include "term/keys.h"

enum { SEQUENCE_SIZE = 128 };

typedef struct {
    enum { INPUT_NOTHING, INPUT_KEY, INPUT_MOUSE, INPUT_REPLY } kind;
    Key key;
    Mouse mouse;
    /* Without its ESC and any string terminator, such as "[0n". It lasts until the next byte. */
    const char *reply;
} Input;

/* Zeroed, it is ready. */
typedef struct {
    enum { AT_REST, AFTER_ESCAPE, IN_CONTROL, IN_STRING, IN_CHARACTER, IN_MOUSE } state;
    char sequence[SEQUENCE_SIZE];
    int length;
    uint32_t character; /* as much as has come of one in UTF-8 */
    int bytes_awaited;
    bool kitty_keys;         /* that protocol is on, so an arrow that is pressed will be released */
    KeyCode pressed_as[128]; /* for each ASCII key, since Shift may change before its release */
} Decoder;

Input decoder_feed(Decoder *decoder, uint8_t byte);
/* Seconds of silence after which a half-finished sequence is to be given up; 0 if there is none. */
double decoder_patience(const Decoder *decoder);
/* An ESC that nothing follows was the Esc key. */
Input decoder_give_up(Decoder *decoder);
#endif
