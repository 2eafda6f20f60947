/* term/input/decoder.c: the escape sequence parser. Each feed_* function handles one state, and the
 * finish_* functions interpret a complete control sequence (CSI or SS3). */
#include "term/input/decoder.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

enum { ESCAPE = 27, BELL = 7 };

/* A control sequence's parameters, as in "97:65;2:3;65". Semicolons separate the fields, and colons
 * their parts. An omitted number is 0. */
enum { FIELDS = 3, PARTS = 24 };
typedef struct {
    uint32_t fields[FIELDS][PARTS];
} CsiParameters;

/* A key in the kitty protocol: https://sw.kovidgoyal.net/kitty/keyboard-protocol/ */
typedef struct {
    uint32_t number, shifted, base; /* its character alone, with Shift, and on a US keyboard */
    uint32_t modifiers;
    KeyPhase reported;
    const uint32_t *text; /* up to PARTS characters, ended by 0 if there are fewer */
} KittyKey;

enum { KITTY_SHIFT = 1, KITTY_ALT = 2, KITTY_CONTROL = 4, KITTY_CAPS_LOCK = 64 };

static const TermEvent NO_EVENT = {.kind = TERM_NONE};

/* The code is folded to lower case, so that Caps Lock does no harm. */
static TermEvent key_event(KeyCode typed, KeyPhase phase)
{
    const KeyCode code = typed == '\n' ? CODE_ENTER : typed == '\b' ? CODE_ERASE : typed;
    TermEvent event = {.kind = TERM_KEY, .key = {.code = utf8_lower(code), .phase = phase}};
    if (event.key.code != code)
        utf8_copy(event.key.text, sizeof event.key.text, utf8_encode(code).text);
    return event;
}

static CsiParameters parse_parameters(const char *text)
{
    CsiParameters parsed = {{{0}}};
    for (int field = 0, part = 0; *text >= '0' && *text <= ';'; text++) {
        if (*text <= '9' && field < FIELDS && part < PARTS && parsed.fields[field][part] < CODE_UP)
            parsed.fields[field][part] = 10 * parsed.fields[field][part] + (uint32_t)(*text - '0');
        part = *text == ';' ? 0 : part + (*text == ':');
        field += *text == ';';
    }
    return parsed;
}

/* Decodes an xterm mouse report, whose column and row count from 1. */
static TermEvent mouse_event(uint32_t button, uint32_t column, uint32_t row, bool released)
{
    enum { BUTTON_MASK = 3, MOVED = 32, WHEEL = 64 };
    Mouse mouse = {MOUSE_PRESSED, (button & BUTTON_MASK) != 0, (int)column - 1, (int)row - 1};
    if ((button & WHEEL) && (released || (button & BUTTON_MASK) > 1))
        return NO_EVENT; /* Sideways scrolling and wheel releases are ignored. */
    if (button & WHEEL)
        mouse.action = button & BUTTON_MASK ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
    else if (button & MOVED)
        mouse.action = MOUSE_DRAGGED;
    else if (released || (button & BUTTON_MASK) == BUTTON_MASK)
        mouse.action = MOUSE_RELEASED;
    return (TermEvent){.kind = TERM_MOUSE, .mouse = mouse};
}

/* kitty numbers its keypad, its modifiers and other such keys in Unicode's private use area. */
static bool is_functional(uint32_t number)
{
    return number >= 0xe000 && number <= 0xf8ff;
}

static TermEvent functional_key(uint32_t number, KeyPhase phase)
{
    enum { CAPS_LOCK = 57358, NUM_LOCK = 57360, LEFT_SHIFT = 57441 };
    enum { KEYPAD_0 = 57399, KEYPAD_LEFT = 57417, KEYPAD_DELETE = 57426 };
    static const char characters[] = "0123456789./*-+\r=,";
    static const KeyCode arrows[] = {CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN};
    if ((number >= CAPS_LOCK && number <= NUM_LOCK) || number >= LEFT_SHIFT)
        return NO_EVENT;
    if (number >= KEYPAD_0 && number < KEYPAD_LEFT)
        return key_event((KeyCode)characters[number - KEYPAD_0], phase);
    if (number >= KEYPAD_LEFT && number < KEYPAD_LEFT + COUNT_OF(arrows))
        return key_event(arrows[number - KEYPAD_LEFT], phase);
    return key_event(number == KEYPAD_DELETE ? CODE_ERASE : CODE_OTHER, phase);
}

/* Returns the base key if the layout's script is not Latin, and otherwise 0. AZERTY and Dvorak need
 * none, since they have every Latin letter. */
static KeyCode base_key_of(const KittyKey *key)
{
    enum { FIRST_GREEK = 0x370 }; /* Latin letters and accents come before it. */
    /* Hebrew, Greek and Bulgarian layouts have punctuation in place of Q, and Hebrew of W too. */
    static const uint8_t punctuation[][2] = {{'/', 'q'}, {';', 'q'}, {',', 'q'}, {'\'', 'w'}};
    bool other_script = key->number >= FIRST_GREEK;
    for (int i = 0; i < COUNT_OF(punctuation); i++)
        other_script |= key->number == punctuation[i][0] && key->base == punctuation[i][1];
    if (!other_script || key->base > '~')
        return 0;
    return key->base == '/' && (key->modifiers & KITTY_SHIFT) ? '?' : key->base;
}

/* Returns the first character that the key types. Some terminals report no text, and none does with
 * a release. */
static uint32_t character_of(const KittyKey *key)
{
    if (key->text[0])
        return key->text[0];
    if (key->shifted && !is_functional(key->shifted))
        return key->shifted;
    return key->modifiers & KITTY_CAPS_LOCK ? utf8_upper(key->number) : key->number;
}

/* A repeat or a release must match its press, whatever has been done with the modifiers since. */
static KeyCode code_at_press(Decoder *decoder, const KittyKey *key, KeyCode code)
{
    const uint32_t slot = key->number % COUNT_OF(decoder->pressed);
    if (key->reported == PHASE_PRESSED) {
        decoder->pressed[slot].number = key->number;
        decoder->pressed[slot].code = code;
    }
    return decoder->pressed[slot].number == key->number ? decoder->pressed[slot].code : code;
}

static TermEvent kitty_key(Decoder *decoder, const KittyKey *key, KeyPhase phase)
{
    if (is_functional(key->number))
        return functional_key(key->number, phase);
    const uint32_t character = character_of(key);
    if (character == 0 || character >= UTF8_INVALID)
        return NO_EVENT;
    /* Text from an input method comes with the number 0, and has no release. */
    TermEvent event = key_event(character, key->number ? phase : PHASE_TYPED);
    const KeyCode base = base_key_of(key);
    event.key.code = code_at_press(decoder, key, event.key.code | base << CODE_BASE_SHIFT);

    /* Windows reports AltGr as Ctrl and Alt. */
    const bool alt_graph = (key->modifiers & KITTY_ALT) && key->text[0];
    const KeyCode letter = base ? base : key->number;
    if ((key->modifiers & KITTY_CONTROL) && !alt_graph && letter >= '@' && letter <= 'z' &&
        key->reported == PHASE_PRESSED)
        return key_event(CODE_CONTROL(letter), phase);

    if (key->text[1] || character != code_without_base(event.key.code)) {
        char text[PARTS * UTF8_MAX_BYTES + 1] = "";
        for (int i = 0; i == 0 || (i < PARTS && key->text[i]); i++)
            text_append(text, sizeof text, "%s", utf8_encode(i ? key->text[i] : character).text);
        utf8_copy(event.key.text, sizeof event.key.text, text);
    }
    return event;
}

/* In application mode the keypad sends ESC O and its character plus 64. */
static KeyCode application_keypad_key(char final)
{
    if (final == 'M' || (final >= 'j' && final <= 'y'))
        return (KeyCode)(final - 64);
    return final == 'X' ? '=' : CODE_OTHER;
}

static TermEvent finish_key(Decoder *decoder, const CsiParameters *parameters, char final)
{
    const uint32_t *codes = parameters->fields[0];
    const uint32_t *state = parameters->fields[1];
    const KeyPhase reported = state[1] == 3   ? PHASE_RELEASED
                              : state[1] == 2 ? PHASE_REPEATED
                                              : PHASE_PRESSED;
    if (reported == PHASE_RELEASED && !decoder->releases)
        return NO_EVENT;
    const bool ss3 = decoder->sequence[0] == 'O';
    const KeyPhase phase = decoder->releases && !ss3 ? reported : PHASE_TYPED;
    if (final >= 'A' && final <= 'D')
        return key_event((KeyCode)(CODE_UP + final - 'A'), phase);
    if (ss3)
        return key_event(application_keypad_key(final), phase);
    if (final != 'u')
        return key_event(final == '~' && codes[0] == 3 ? CODE_ERASE : CODE_OTHER, phase);
    const KittyKey key = {.number = codes[0],
                          .shifted = codes[1],
                          .base = codes[2],
                          .modifiers = state[0] > 0 ? state[0] - 1 : 0,
                          .reported = reported,
                          .text = parameters->fields[2]};
    return kitty_key(decoder, &key, phase);
}

static TermEvent finish_csi(Decoder *decoder, char final)
{
    const char *sequence = decoder->sequence;
    const bool private = strchr("?>=<", sequence[1]);
    const CsiParameters parameters = parse_parameters(sequence + 1 + private);
    const uint32_t(*fields)[PARTS] = parameters.fields;
    if (sequence[1] == '<' && (final == 'M' || final == 'm'))
        return mouse_event(fields[0][0], fields[1][0], fields[2][0], final == 'm');
    if (strcmp(sequence, "[I") == 0 || strcmp(sequence, "[O") == 0)
        return (TermEvent){.kind = final == 'I' ? TERM_FOCUS_GAINED : TERM_FOCUS_LOST};
    if (strcmp(sequence, "[200~") == 0 || strcmp(sequence, "[201~") == 0) {
        decoder->in_paste = fields[0][0] == 200;
        decoder->replies_since_pasted_text = 0;
        return NO_EVENT;
    }
    if (private || (sequence[0] == '[' && !strchr("uABCDEFHPQSZ~", final)))
        return (TermEvent){.kind = TERM_REPLY, .reply = sequence};
    return finish_key(decoder, &parameters, final);
}

static void append_byte(Decoder *decoder, uint8_t byte)
{
    if (decoder->length + 1 < SEQUENCE_SIZE)
        decoder->sequence[decoder->length++] = (char)byte;
    decoder->sequence[decoder->length] = '\0';
}

static TermEvent feed_ground(Decoder *decoder, uint8_t byte)
{
    decoder->state = IN_GROUND;
    if (byte == ESCAPE) {
        decoder->state = IN_ESCAPE;
    } else if (byte < 0x80) {
        return key_event(byte, PHASE_TYPED);
    } else {
        decoder->state = IN_UTF8;
        decoder->length = 0;
        append_byte(decoder, byte);
    }
    return NO_EVENT;
}

static TermEvent feed_escape(Decoder *decoder, uint8_t byte)
{
    if (byte == ESCAPE)
        return key_event(CODE_ESCAPE, PHASE_TYPED);
    if (!byte || !strchr("[OP_]\\", byte))
        return feed_ground(decoder, byte); /* A key with Alt counts as the key alone. */
    decoder->state = byte == '\\' ? IN_GROUND : strchr("[O", byte) ? IN_CSI : IN_STRING;
    decoder->length = 0;
    append_byte(decoder, byte);
    return NO_EVENT;
}

static TermEvent feed_csi(Decoder *decoder, uint8_t byte)
{
    if (byte < ' ' || byte > '~')
        return feed_ground(decoder, byte);
    append_byte(decoder, byte);
    /* The Linux console's function keys are ESC [ [ A and so on. */
    if (byte < '@' || strcmp(decoder->sequence, "[[") == 0)
        return NO_EVENT;
    decoder->state =
        strcmp(decoder->sequence, "[M") == 0 && !decoder->in_paste ? IN_X10_MOUSE : IN_GROUND;
    if (decoder->state == IN_X10_MOUSE || decoder->sequence[1] == '[')
        return NO_EVENT;
    return finish_csi(decoder, (char)byte);
}

/* A terminal that lacks SGR mouse reports sends the X10 form: ESC [ M and three bytes, which must
 * not be taken for keys. */
static TermEvent feed_x10_mouse(Decoder *decoder, uint8_t byte)
{
    append_byte(decoder, (uint8_t)(byte - ' '));
    if (decoder->length < 5)
        return NO_EVENT;
    decoder->state = IN_GROUND;
    const uint8_t *numbers = (const uint8_t *)decoder->sequence + 2;
    return mouse_event(numbers[0], numbers[1], numbers[2], false);
}

/* A control string (DCS, OSC or APC) ends at BEL or ESC \. feed_escape() drops the backslash. */
static TermEvent feed_string(Decoder *decoder, uint8_t byte)
{
    if (byte != ESCAPE && byte != BELL) {
        append_byte(decoder, byte);
        return NO_EVENT;
    }
    decoder->state = byte == ESCAPE ? IN_ESCAPE : IN_GROUND;
    return (TermEvent){.kind = TERM_REPLY, .reply = decoder->sequence};
}

static TermEvent feed_utf8(Decoder *decoder, uint8_t byte)
{
    if (byte < 0x80)
        return feed_ground(decoder, byte);
    uint32_t character = 0;
    append_byte(decoder, byte);
    const int length = utf8_decode(decoder->sequence, (size_t)decoder->length, &character);
    if (length < 0)
        return feed_ground(decoder, byte);
    if (length == 0)
        return NO_EVENT;
    decoder->state = IN_GROUND;
    return key_event(character, PHASE_TYPED);
}

static TermEvent feed(Decoder *decoder, uint8_t byte)
{
    switch (decoder->state) {
    case IN_ESCAPE:
        return feed_escape(decoder, byte);
    case IN_CSI:
        return feed_csi(decoder, byte);
    case IN_STRING:
        return feed_string(decoder, byte);
    case IN_UTF8:
        return feed_utf8(decoder, byte);
    case IN_X10_MOUSE:
        return feed_x10_mouse(decoder, byte);
    default:
        return feed_ground(decoder, byte);
    }
}

/* Drops the keys and mouse events inside a bracketed paste. A multiplexer's replies can arrive in
 * the middle of one, and must still be counted. They also break the silence that would end a paste
 * whose terminator was lost, so a long run of replies ends it too. */
static TermEvent filter_paste(Decoder *decoder, TermEvent event)
{
    enum { REPLIES_IN_A_SECOND = 30 };
    if (event.kind == TERM_REPLY && ++decoder->replies_since_pasted_text >= REPLIES_IN_A_SECOND)
        decoder->in_paste = false;
    if (event.kind == TERM_MOUSE || (event.kind == TERM_KEY && event.key.phase != PHASE_RELEASED)) {
        decoder->replies_since_pasted_text = 0;
        return NO_EVENT;
    }
    return event;
}

TermEvent decoder_feed(Decoder *decoder, uint8_t byte)
{
    const TermEvent event = feed(decoder, byte);
    return decoder->in_paste ? filter_paste(decoder, event) : event;
}

double decoder_timeout(const Decoder *decoder)
{
    if (decoder->in_paste)
        return 1;
    return decoder->state == IN_GROUND ? 0 : decoder->state == IN_ESCAPE ? 0.04 : 0.4;
}

TermEvent decoder_give_up(Decoder *decoder)
{
    const bool escape = decoder->state == IN_ESCAPE && !decoder->in_paste;
    decoder->state = IN_GROUND;
    decoder->in_paste = false;
    return escape ? key_event(CODE_ESCAPE, PHASE_TYPED) : NO_EVENT;
}
