#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 27, BELL = 7 };

static const Input NOTHING = {.kind = INPUT_NOTHING};

/* Caps Lock must do no harm, so capitals are folded: those of ASCII, Latin-1 and Cyrillic. */
static Input key_input(KeyCode code, Stroke stroke)
{
    const bool capital = (code >= 'A' && code <= 'Z') ||
                         (code >= 0xc0 && code <= 0xde && code != 0xd7) ||
                         (code >= 0x410 && code <= 0x42f);
    if (capital)
        code += CODE_TO_SMALL;
    code = code == '\n' ? CODE_ENTER : code == '\b' ? CODE_DELETE : code;
    return (Input){.kind = INPUT_KEY, .key = {code, stroke, capital}};
}

/* The first two parts of each of the first three fields of "97:65;2:3", or 0 where there is none.
 */
static void read_fields(const char *text, uint32_t fields[3][2])
{
    for (int field = 0, part = 0; *text >= '0' && *text <= ';'; text++) {
        if (*text <= '9' && field < 3 && part < 2 && fields[field][part] < CODE_UP)
            fields[field][part] = 10 * fields[field][part] + (uint32_t)(*text - '0');
        part = *text == ';' ? 0 : part + (*text == ':');
        field += *text == ';';
    }
}

/* The column and the row count from 1. */
static Input mouse_input(uint32_t button, uint32_t column, uint32_t row, bool released)
{
    enum { WHICH = 3, MOVED = 32, WHEEL = 64 };
    Mouse mouse = {MOUSE_PRESSED, (button & WHICH) != 0, (int)column - 1, (int)row - 1};
    if ((button & WHEEL) && (released || (button & WHICH) > 1))
        return NOTHING; /* sideways */
    if (button & WHEEL)
        mouse.deed = button & WHICH ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP;
    else if (button & MOVED)
        mouse.deed = MOUSE_DRAGGED;
    else if (released || (button & WHICH) == WHICH)
        mouse.deed = MOUSE_RELEASED;
    return (Input){.kind = INPUT_MOUSE, .mouse = mouse};
}

static bool is_kitty_modifier(uint32_t key)
{
    enum { CAPS_LOCK = 57358, NUM_LOCK = 57360, LEFT_SHIFT = 57441 };
    return (key >= CAPS_LOCK && key <= NUM_LOCK) || key >= LEFT_SHIFT;
}

/* kitty numbers its keypad, its modifiers and other such keys in Unicode's private area. */
static Input kitty_key(uint32_t key, uint32_t shifted, uint32_t modifiers, Stroke stroke)
{
    enum { CONTROL = 4, FIRST_PRIVATE = 57344, KEYPAD_ENTER = 57414, KEYPAD_LEFT = 57417 };
    static const KeyCode keypad[] = {CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN};
    if (key == KEYPAD_ENTER)
        return key_input(CODE_ENTER, stroke);
    if (key >= KEYPAD_LEFT && key < KEYPAD_LEFT + 4)
        return key_input(keypad[key - KEYPAD_LEFT], stroke);
    if (key >= FIRST_PRIVATE || shifted >= FIRST_PRIVATE)
        return is_kitty_modifier(key) ? NOTHING : key_input(CODE_OTHER, stroke);
    /* A release must match its press, whatever has been done with Ctrl since. */
    if (modifiers > 0 && ((modifiers - 1) & CONTROL) && key >= '@' && key <= 'z' &&
        (stroke == STROKE_PRESSED || stroke == STROKE_TYPED))
        return key_input(CODE_CONTROL(key), stroke);
    return key_input(shifted ? shifted : key, stroke);
}

static uint32_t shifted_at_press(Decoder *decoder, const uint32_t codes[2], Stroke stroke)
{
    if (codes[0] >= 128)
        return codes[1];
    if (stroke == STROKE_PRESSED)
        decoder->pressed_as[codes[0]] = codes[1];
    return decoder->pressed_as[codes[0]];
}

static Input finish_control(Decoder *decoder, char final)
{
    const char *sequence = decoder->sequence;
    const bool private = strchr("?>=<", sequence[1]);
    uint32_t fields[3][2] = {{0}};
    read_fields(sequence + 1 + private, fields);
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

    const Stroke reported = fields[1][1] == 3   ? STROKE_RELEASED
                            : fields[1][1] == 2 ? STROKE_REPEATED
                                                : STROKE_PRESSED;
    const bool releases = decoder->releases || decoder->kitty_keys;
    if (reported == STROKE_RELEASED && !releases)
        return NOTHING;
    const Stroke stroke = releases && sequence[0] == '[' ? reported : STROKE_TYPED;
    if (final == 'u')
        return kitty_key(fields[0][0], shifted_at_press(decoder, fields[0], reported), fields[1][0],
                         stroke);
    if (final >= 'A' && final <= 'D')
        return key_input((KeyCode)(CODE_UP + final - 'A'), stroke);
    return key_input(final == '~' && fields[0][0] == 3 ? CODE_DELETE : CODE_OTHER, stroke);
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
        return key_input(byte, STROKE_TYPED);
    } else if (byte >= 0xc2 && byte <= 0xf3) {
        decoder->state = IN_CHARACTER;
        decoder->bytes_awaited = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
        decoder->character = byte & (0x3fU >> decoder->bytes_awaited);
    }
    return NOTHING;
}

static Input feed_after_escape(Decoder *decoder, uint8_t byte)
{
    if (byte == ESCAPE)
        return key_input(CODE_ESCAPE, STROKE_TYPED);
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
    if ((byte & 0xc0) != 0x80)
        return feed_at_rest(decoder, byte);
    decoder->character = decoder->character << 6 | (byte & 0x3fU);
    if (--decoder->bytes_awaited > 0)
        return NOTHING;
    decoder->state = AT_REST;
    return key_input(decoder->character, STROKE_TYPED);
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
        (input.kind == INPUT_KEY && input.key.stroke != STROKE_RELEASED)) {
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
    return escape ? key_input(CODE_ESCAPE, STROKE_TYPED) : NOTHING;
}
