/* term/keys.h: a key or a mouse button, as it goes down or comes up. */
#ifndef EELTANK_TERM_KEYS_H
#define EELTANK_TERM_KEYS_H
#include <stdbool.h>
#include <stdint.h>

/* A key that types a character is that character, in lower case. */
typedef uint32_t KeyCode;

enum {
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 27,
    CODE_TO_SMALL = 32, /* is added to a capital */
    CODE_DELETE = 127,  /* or Backspace */
    CODE_UP = 0x110000, /* just past Unicode */
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
    CODE_OTHER, /* such as F1 or Home; Shift and its kind are not keys */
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
    bool capital; /* it was, as typed */
} Key;

typedef enum {
    MOUSE_PRESSED,
    MOUSE_DRAGGED,
    MOUSE_RELEASED,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN
} MouseDeed;

typedef struct {
    MouseDeed deed;
    bool secondary;  /* by any button but the left */
    int column, row; /* from 0; a drag can leave the window */
} Mouse;

#define CODE_CONTROL(letter) ((KeyCode)(letter)&0x1f)
#endif
