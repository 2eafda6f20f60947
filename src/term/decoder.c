#include "term/decoder.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 27, BELL = 7 };

static const Input NOTHING = {.kind = INPUT_NOTHING};

/* Caps Lock must do no harm, so capitals are folded: those of ASCII, Latin-1 and Cyrillic. */
static Input key_input(KeyCode code, Stroke stroke)
{
    if ((code >= 'A' && code <= 'Z') || (code >= 0xc0 && code <= 0xde && code != 0xd7) ||
        (code >= 0x410 && code <= 0x42f))
        code += 32;
    return (Input){.kind = INPUT_KEY, .key = {code == '\n' ? CODE_ENTER : code, stroke}};
}

static Input finish_control(const char *sequence, char final)
{
    const bool private = strchr("?>=<", sequence[1]);
    if (!private && final >= 'A' && final <= 'D')
        return key_input((KeyCode)(CODE_UP + final - 'A'), STROKE_TYPED);
    return (Input){.kind = INPUT_REPLY, .reply = sequence};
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
    decoder->state = AT_REST;
    return decoder->sequence[1] == '[' ? NOTHING : finish_control(decoder->sequence, (char)byte);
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

Input decoder_feed(Decoder *decoder, uint8_t byte)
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
    default:
        return feed_at_rest(decoder, byte);
    }
}

double decoder_patience(const Decoder *decoder)
{
    return decoder->state == AT_REST ? 0 : decoder->state == AFTER_ESCAPE ? 0.04 : 0.4;
}

Input decoder_give_up(Decoder *decoder)
{
    const bool escape = decoder->state == AFTER_ESCAPE;
    decoder->state = AT_REST;
    return escape ? key_input(CODE_ESCAPE, STROKE_TYPED) : NOTHING;
}
