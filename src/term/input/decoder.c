#include "term/input/decoder.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

enum { ESCAPE = 27, BELL = 7 };

/* A control sequence's numbers, as in "97:65;2:3;65". Those that are left out are 0. */
enum { FIELDS = 3, PARTS = 24 };
typedef struct {
    uint32_t fields[FIELDS][PARTS];
} Parameters;

/* A key in the kitty protocol: https://sw.kovidgoyal.net/kitty/keyboard-protocol/ */
typedef struct {
    uint32_t number, shifted, base; /* its character alone, with Shift, and on a US keyboard */
    uint32_t modifiers;
    KeyPhase event;
    const uint32_t *text; /* up to PARTS characters, ended by 0 if there are fewer */
} KittyKey;

enum { KITTY_SHIFT = 1, KITTY_ALT = 2, KITTY_CONTROL = 4, KITTY_CAPS_LOCK = 64 };

static const Input NOTHING = {.kind = INPUT_NOTHING};

/* Capitals are folded, so that Caps Lock does no harm. */
static Input key_input(KeyCode typed, KeyPhase stroke)
{
    const KeyCode code = typed == '\n' ? CODE_ENTER : typed == '\b' ? CODE_DELETE : typed;
    Input input = {.kind = INPUT_KEY, .key = {.code = utf8_lower(code), .phase = stroke}};
    if (input.key.code != code)
        utf8_copy(input.key.text, sizeof input.key.text, utf8_encode(code).text);
    return input;
}

static Parameters read_parameters(const char *text)
{
    Parameters read = {{{0}}};
    for (int field = 0, part = 0; *text >= '0' && *text <= ';'; text++) {
        if (*text <= '9' && field < FIELDS && part < PARTS && read.fields[field][part] < CODE_UP)
            read.fields[field][part] = 10 * read.fields[field][part] + (uint32_t)(*text - '0');
        part = *text == ';' ? 0 : part + (*text == ':');
        field += *text == ';';
    }
    return read;
}

/* The column and the row count from 1. */
static Input mouse_input(uint32_t button, uint32_t column, uint32_t row, bool released)
{
    enum { WHICH = 3, MOVED = 32, WHEEL = 64 };
    Mouse mouse = {MOUSE_PRESSED, (button & WHICH) != 0, (int)column - 1, (int)row - 1};
    if ((button & WHEEL) && (released || (button & WHICH) > 1))
        return NOTHING; /* sideways */
    if (button & WHEEL)
        mouse.action = button & WHICH ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
    else if (button & MOVED)
        mouse.action = MOUSE_DRAGGED;
    else if (released || (button & WHICH) == WHICH)
        mouse.action = MOUSE_RELEASED;
    return (Input){.kind = INPUT_MOUSE, .mouse = mouse};
}

/* kitty numbers its keypad, its modifiers and other such keys in Unicode's private use area. */
static bool is_functional(uint32_t number)
{
    return number >= 0xe000 && number <= 0xf8ff;
}

static Input functional_key(uint32_t number, KeyPhase stroke)
{
    enum { CAPS_LOCK = 57358, NUM_LOCK = 57360, LEFT_SHIFT = 57441 };
    enum { KEYPAD_0 = 57399, KEYPAD_LEFT = 57417, KEYPAD_DELETE = 57426 };
    static const char characters[] = "0123456789./*-+\r=,";
    static const KeyCode arrows[] = {CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN};
    if ((number >= CAPS_LOCK && number <= NUM_LOCK) || number >= LEFT_SHIFT)
        return NOTHING;
    if (number >= KEYPAD_0 && number < KEYPAD_LEFT)
        return key_input((KeyCode)characters[number - KEYPAD_0], stroke);
    if (number >= KEYPAD_LEFT && number < KEYPAD_LEFT + COUNT_OF(arrows))
        return key_input(arrows[number - KEYPAD_LEFT], stroke);
    return key_input(number == KEYPAD_DELETE ? CODE_DELETE : CODE_OTHER, stroke);
}

/* The base key if the layout is of another script than Latin, or else 0: AZERTY and Dvorak have
 * every letter, in places of their own. */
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

/* The first character that it types. Not every terminal reports text, nor any with a release. */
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
    if (key->event == PHASE_PRESSED) {
        decoder->pressed[slot].number = key->number;
        decoder->pressed[slot].code = code;
    }
    return decoder->pressed[slot].number == key->number ? decoder->pressed[slot].code : code;
}

static Input kitty_key(Decoder *decoder, const KittyKey *key, KeyPhase stroke)
{
    if (is_functional(key->number))
        return functional_key(key->number, stroke);
    const uint32_t character = character_of(key);
    if (character == 0 || character >= UTF8_INVALID)
        return NOTHING;
    /* Text from an input method comes with the number 0, and has no release. */
    Input input = key_input(character, key->number ? stroke : PHASE_TYPED);
    const KeyCode base = base_key_of(key);
    input.key.code = code_at_press(decoder, key, input.key.code | base << CODE_BASE_SHIFT);

    /* Windows reports AltGr as Ctrl and Alt. */
    const bool alt_graph = (key->modifiers & KITTY_ALT) && key->text[0];
    const KeyCode letter = base ? base : key->number;
    if ((key->modifiers & KITTY_CONTROL) && !alt_graph && letter >= '@' && letter <= 'z' &&
        key->event == PHASE_PRESSED)
        return key_input(CODE_CONTROL(letter), stroke);

    if (key->text[1] || character != code_without_base(input.key.code)) {
        char text[PARTS * UTF8_MAX_BYTES + 1] = "";
        for (int i = 0; i == 0 || (i < PARTS && key->text[i]); i++)
            text_append(text, sizeof text, "%s", utf8_encode(i ? key->text[i] : character).text);
        utf8_copy(input.key.text, sizeof input.key.text, text);
    }
    return input;
}

/* In application mode the keypad sends ESC O and its character plus 64. */
static KeyCode application_keypad_key(char final)
{
    if (final == 'M' || (final >= 'j' && final <= 'y'))
        return (KeyCode)(final - 64);
    return final == 'X' ? '=' : CODE_OTHER;
}

static Input finish_key(Decoder *decoder, const Parameters *parameters, char final)
{
    const uint32_t *codes = parameters->fields[0];
    const uint32_t *state = parameters->fields[1];
    const KeyPhase event = state[1] == 3   ? PHASE_RELEASED
                           : state[1] == 2 ? PHASE_REPEATED
                                           : PHASE_PRESSED;
    if (event == PHASE_RELEASED && !decoder->releases)
        return NOTHING;
    const bool ss3 = decoder->sequence[0] == 'O';
    const KeyPhase stroke = decoder->releases && !ss3 ? event : PHASE_TYPED;
    if (final >= 'A' && final <= 'D')
        return key_input((KeyCode)(CODE_UP + final - 'A'), stroke);
    if (ss3)
        return key_input(application_keypad_key(final), stroke);
    if (final != 'u')
        return key_input(final == '~' && codes[0] == 3 ? CODE_DELETE : CODE_OTHER, stroke);
    const KittyKey key = {.number = codes[0],
                          .shifted = codes[1],
                          .base = codes[2],
                          .modifiers = state[0] > 0 ? state[0] - 1 : 0,
                          .event = event,
                          .text = parameters->fields[2]};
    return kitty_key(decoder, &key, stroke);
}

static Input finish_control(Decoder *decoder, char final)
{
    const char *sequence = decoder->sequence;
    const bool private = strchr("?>=<", sequence[1]);
    const Parameters parameters = read_parameters(sequence + 1 + private);
    const uint32_t(*fields)[PARTS] = parameters.fields;
    if (sequence[1] == '<' && (final == 'M' || final == 'm'))
        return mouse_input(fields[0][0], fields[1][0], fields[2][0], final == 'm');
    if (strcmp(sequence, "[I") == 0 || strcmp(sequence, "[O") == 0)
        return (Input){.kind = final == 'I' ? INPUT_FOCUS_GAINED : INPUT_FOCUS_LOST};
    if (strcmp(sequence, "[200~") == 0 || strcmp(sequence, "[201~") == 0) {
        decoder->in_paste = fields[0][0] == 200;
        decoder->replies_since_pasted_text = 0;
        return NOTHING;
    }
    if (private || (sequence[0] == '[' && !strchr("uABCDEFHPQSZ~", final)))
        return (Input){.kind = INPUT_REPLY, .reply = sequence};
    return finish_key(decoder, &parameters, final);
}

static void keep(Decoder *decoder, uint8_t byte)
{
    if (decoder->length + 1 < SEQUENCE_SIZE)
        decoder->sequence[decoder->length++] = (char)byte;
    decoder->sequence[decoder->length] = '\0';
}

static Input feed_at_rest(Decoder *decoder, uint8_t byte)
{
    decoder->state = AT_REST;
    if (byte == ESCAPE) {
        decoder->state = AFTER_ESCAPE;
    } else if (byte < 0x80) {
        return key_input(byte, PHASE_TYPED);
    } else {
        decoder->state = IN_CHARACTER;
        decoder->length = 0;
        keep(decoder, byte);
    }
    return NOTHING;
}

static Input feed_after_escape(Decoder *decoder, uint8_t byte)
{
    if (byte == ESCAPE)
        return key_input(CODE_ESCAPE, PHASE_TYPED);
    if (!byte || !strchr("[OP_]\\", byte))
        return feed_at_rest(decoder, byte); /* a key with Alt is taken as the key alone */
    decoder->state = byte == '\\' ? AT_REST : strchr("[O", byte) ? IN_CONTROL : IN_STRING;
    decoder->length = 0;
    keep(decoder, byte);
    return NOTHING;
}

static Input feed_in_control(Decoder *decoder, uint8_t byte)
{
    if (byte < ' ' || byte > '~')
        return feed_at_rest(decoder, byte);
    keep(decoder, byte);
    /* The Linux console's function keys are ESC [ [ A and so on. */
    if (byte < '@' || strcmp(decoder->sequence, "[[") == 0)
        return NOTHING;
    decoder->state =
        strcmp(decoder->sequence, "[M") == 0 && !decoder->in_paste ? IN_MOUSE : AT_REST;
    if (decoder->state == IN_MOUSE || decoder->sequence[1] == '[')
        return NOTHING;
    return finish_control(decoder, (char)byte);
}

/* A terminal that lacks SGR reports sends ESC [ M and three bytes, which must not pass for keys. */
static Input feed_in_mouse(Decoder *decoder, uint8_t byte)
{
    keep(decoder, (uint8_t)(byte - ' '));
    if (decoder->length < 5)
        return NOTHING;
    decoder->state = AT_REST;
    const uint8_t *numbers = (const uint8_t *)decoder->sequence + 2;
    return mouse_input(numbers[0], numbers[1], numbers[2], false);
}

/* A string ends at BEL or ESC \. The backslash is dropped when it comes. */
static Input feed_in_string(Decoder *decoder, uint8_t byte)
{
    if (byte != ESCAPE && byte != BELL) {
        keep(decoder, byte);
        return NOTHING;
    }
    decoder->state = byte == ESCAPE ? AFTER_ESCAPE : AT_REST;
    return (Input){.kind = INPUT_REPLY, .reply = decoder->sequence};
}

static Input feed_in_character(Decoder *decoder, uint8_t byte)
{
    if (byte < 0x80)
        return feed_at_rest(decoder, byte);
    uint32_t character = 0;
    keep(decoder, byte);
    const int length = utf8_decode(decoder->sequence, (size_t)decoder->length, &character);
    if (length < 0)
        return feed_at_rest(decoder, byte);
    if (length == 0)
        return NOTHING;
    decoder->state = AT_REST;
    return key_input(character, PHASE_TYPED);
}

static Input feed(Decoder *decoder, uint8_t byte)
{
    switch (decoder->state) {
    case AFTER_ESCAPE:
        return feed_after_escape(decoder, byte);
    case IN_CONTROL:
        return feed_in_control(decoder, byte);
    case IN_STRING:
        return feed_in_string(decoder, byte);
    case IN_CHARACTER:
        return feed_in_character(decoder, byte);
    case IN_MOUSE:
        return feed_in_mouse(decoder, byte);
    default:
        return feed_at_rest(decoder, byte);
    }
}

/* A multiplexer's replies arrive in the middle of a paste, and must still be counted. They also
 * break the silence that would end a paste whose end was lost, so a long run of them ends it too.
 */
static Input filter_paste(Decoder *decoder, Input input)
{
    enum { REPLIES_IN_A_SECOND = 30 };
    if (input.kind == INPUT_REPLY && ++decoder->replies_since_pasted_text >= REPLIES_IN_A_SECOND)
        decoder->in_paste = false;
    if (input.kind == INPUT_MOUSE ||
        (input.kind == INPUT_KEY && input.key.phase != PHASE_RELEASED)) {
        decoder->replies_since_pasted_text = 0;
        return NOTHING;
    }
    return input;
}

Input decoder_feed(Decoder *decoder, uint8_t byte)
{
    const Input input = feed(decoder, byte);
    return decoder->in_paste ? filter_paste(decoder, input) : input;
}

bool decoder_in_paste(const Decoder *decoder)
{
    return decoder->in_paste;
}

double decoder_patience(const Decoder *decoder)
{
    if (decoder->in_paste)
        return 1;
    return decoder->state == AT_REST ? 0 : decoder->state == AFTER_ESCAPE ? 0.04 : 0.4;
}

Input decoder_give_up(Decoder *decoder)
{
    const bool escape = decoder->state == AFTER_ESCAPE && !decoder->in_paste;
    decoder->state = AT_REST;
    decoder->in_paste = false;
    return escape ? key_input(CODE_ESCAPE, PHASE_TYPED) : NOTHING;
}
