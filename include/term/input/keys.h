/* term/input/keys.h: a key or a mouse button, as it goes down or comes up. */
#ifndef EELTANK_TERM_INPUT_KEYS_H
#define EELTANK_TERM_INPUT_KEYS_H
#include <stdbool.h>
#include <stdint.h>

/* A key that types a character is that character, in lower case. Under a layout of another script
 * than Latin, the high bits also hold its base key, which is the ASCII character in the same place
 * on a US keyboard, if the terminal reports that. */
typedef uint32_t KeyCode;

enum {
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 27,
    CODE_DELETE = 127,  /* or Backspace */
    CODE_UP = 0x110000, /* just past Unicode */
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
    CODE_OTHER, /* such as F1 or Home; Shift and its kind are not keys */
};

enum { CODE_BASE_SHIFT = 24, KEY_TEXT_SIZE = 64 };

typedef enum {
    PHASE_TYPED, /* pressed or repeated, on a terminal that will never say when it is let go */
    PHASE_PRESSED,
    PHASE_REPEATED,
    PHASE_RELEASED,
} KeyPhase;

typedef struct {
    KeyCode code;
    KeyPhase phase;
    /* What it types, in UTF-8, if that is not the character in `code`: a capital, say, or a word
     * from an input method. Otherwise it is empty. */
    char text[KEY_TEXT_SIZE];
} Key;

typedef enum {
    MOUSE_PRESSED,
    MOUSE_DRAGGED,
    MOUSE_RELEASED,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN
} MouseAction;

typedef struct {
    MouseAction action;
    bool secondary;  /* by any button but the left */
    int column, row; /* from 0; a drag can leave the window */
} Mouse;

#define CODE_CONTROL(letter) ((KeyCode)(letter)&0x1f)

static inline KeyCode code_without_base(KeyCode code)
{
    return code & ((1U << CODE_BASE_SHIFT) - 1);
}

/* Returns 0 if it has none. */
static inline KeyCode code_base(KeyCode code)
{
    return code >> CODE_BASE_SHIFT;
}
#endif
