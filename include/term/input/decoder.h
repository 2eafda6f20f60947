/* term/input/decoder.h: splits what a terminal sends into keys, clicks and its answers to
 * questions. */
#ifndef EELTANK_TERM_INPUT_DECODER_H
#define EELTANK_TERM_INPUT_DECODER_H
#include <stdbool.h>

#include "term/input/keys.h"

enum { SEQUENCE_SIZE = 128 };

typedef struct {
    enum {
        INPUT_NOTHING,
        INPUT_KEY,
        INPUT_MOUSE,
        INPUT_REPLY,
        INPUT_FOCUS_LOST,
        INPUT_FOCUS_GAINED
    } kind;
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
    bool releases; /* The terminal has confirmed them. Until then every key is PHASE_TYPED. */
    bool in_paste;
    int replies_since_pasted_text;
    /* What kitty keys meant when pressed, since Shift may change before their release. */
    struct {
        uint32_t number;
        KeyCode code;
    } pressed[256];
} Decoder;

Input decoder_feed(Decoder *decoder, uint8_t byte);
/* Whether a bracketed paste has begun and not ended. Its text gives no keys. */
bool decoder_in_paste(const Decoder *decoder);
/* Seconds of silence after which to give up a half-finished sequence or paste; 0 if there is none.
 */
double decoder_patience(const Decoder *decoder);
/* An ESC that nothing follows was the Esc key. */
Input decoder_give_up(Decoder *decoder);
#endif
