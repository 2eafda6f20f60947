/* term/input/keys.h: the types for key presses and mouse events. */
#ifndef EELTANK_TERM_INPUT_KEYS_H
#define EELTANK_TERM_INPUT_KEYS_H
#include <stdbool.h>
#include <stdint.h>

/* The code of a key that types a character is that character, in lower case. Under a layout of a
 * script other than Latin, the high bits also hold the base key, if the terminal reports it. That
 * is the ASCII character at the same position on a US keyboard. */
typedef uint32_t KeyCode;

enum {
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 27,
    CODE_ERASE = 127,   /* Delete or Backspace */
    CODE_UP = 0x110000, /* The codes from here on lie just past Unicode. */
    CODE_DOWN,
    CODE_RIGHT,
    CODE_LEFT,
    CODE_OTHER, /* any other key, such as F1; modifiers such as Shift give no event */
};

enum { CODE_BASE_SHIFT = 24, KEY_TEXT_SIZE = 64 };

typedef enum {
    PHASE_TYPED, /* pressed or repeated, on a terminal that does not report releases */
    PHASE_PRESSED,
    PHASE_REPEATED,
    PHASE_RELEASED,
} KeyPhase;

typedef struct {
    KeyCode code;
    KeyPhase phase;
    /* This is the UTF-8 text that the key types, if that differs from `code`: a capital, say, or a
     * word from an input method. Otherwise it is empty. */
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
    bool secondary;  /* The button is not the left one. */
    int column, row; /* counted from 0; a drag can leave the window */
} Mouse;

/* Gives the code of Ctrl with a letter. */
#define CODE_CONTROL(letter) ((KeyCode)(letter)&0x1f)

static inline KeyCode code_without_base(KeyCode code)
{
    return code & ((1U << CODE_BASE_SHIFT) - 1);
}

/* Returns the base key that `code` holds, or 0 if it has none. */
static inline KeyCode code_base(KeyCode code)
{
    return code >> CODE_BASE_SHIFT;
}
#endif
