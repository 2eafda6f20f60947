/* term/keys.h: a key, as it goes down or comes up. */
#ifndef EELTANK_TERM_KEYS_H
#define EELTANK_TERM_KEYS_H
#include <stdint.h>

/* A key that types a character is that character, in lower case. */
typedef uint32_t KeyCode;

enum {
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 27,
    CODE_UP = 0x110000, /* just past Unicode */
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
};

typedef enum {
    STROKE_TYPED, /* pressed or repeated, on a terminal that will never say when it is let go */
    STROKE_PRESSED,
    STROKE_REPEATED,
    STROKE_RELEASED,
} Stroke;

typedef struct {
    KeyCode code;
    Stroke stroke;
} Key;

#define CODE_CONTROL(letter) ((KeyCode)(letter)&0x1f)
#endif
