/* term/input/decoder.h: the input decoder, a state machine that parses the terminal's bytes and
 * escape sequences into keys, mouse events and replies to queries. */
#ifndef EELTANK_TERM_INPUT_DECODER_H
#define EELTANK_TERM_INPUT_DECODER_H
#include <stdbool.h>

#include "term/input/keys.h"

enum { SEQUENCE_SIZE = 128 };

/* One event from the terminal. The decoder and terminal_wait() both return it. */
typedef struct {
    enum {
        /* Only the decoder returns these. */
        TERM_NONE,  /* The byte did not complete an event. */
        TERM_REPLY, /* The terminal has answered a query. */
        TERM_FOCUS_GAINED,
        /* terminal_wait() passes these on from the decoder. */
        TERM_KEY,
        TERM_MOUSE,
        TERM_FOCUS_LOST, /* The releases of the keys that are down will not be reported. */
        /* terminal_wait() adds these. */
        TERM_TIMEOUT, /* No input came in time. */
        TERM_CHANGED, /* The size or the capabilities changed, so the next frame is drawn afresh. */
        TERM_RESUMED, /* The process was suspended, so the next frame is drawn afresh. */
        TERM_END,     /* The terminal has hung up, or a signal asks the program to end. */
    } kind;
    Key key;     /* valid for TERM_KEY */
    Mouse mouse; /* valid for TERM_MOUSE */
    /* For TERM_REPLY, the sequence without its ESC and any string terminator, such as "[0n". It
     * points into the decoder, and is valid until the next byte is fed. */
    const char *reply;
} TermEvent;

/* A zeroed Decoder is ready for use. */
typedef struct {
    /* IN_GROUND is the state between sequences, and IN_CSI also serves for SS3. */
    enum { IN_GROUND, IN_ESCAPE, IN_CSI, IN_STRING, IN_UTF8, IN_X10_MOUSE } state;
    char sequence[SEQUENCE_SIZE]; /* the bytes of the current sequence, without its ESC */
    int length;
    /* The terminal reports key releases. Until it does, every key is PHASE_TYPED. */
    bool releases;
    bool in_paste; /* A bracketed paste has begun and not ended. Its text gives no keys. */
    int replies_since_pasted_text;
    /* This remembers the code that each kitty key had when pressed, since Shift may change before
     * its release. */
    struct {
        uint32_t number;
        KeyCode code;
    } pressed[256];
} Decoder;

/* Takes one byte, and returns the event that it completes, or TERM_NONE. */
TermEvent decoder_feed(Decoder *decoder, uint8_t byte);
/* Returns the seconds of silence after which to call decoder_give_up(), or 0 if no sequence or
 * paste is unfinished. */
double decoder_timeout(const Decoder *decoder);
/* Abandons an unfinished sequence or paste. An ESC that nothing followed is returned as the Esc
 * key. */
TermEvent decoder_give_up(Decoder *decoder);
#endif
