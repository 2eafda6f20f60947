/* term/input/ncurses_input.c: turns the bytes and key codes of wgetch() into events. */
#define NCURSES_WIDECHAR 1
#include "term/input/ncurses_input.h"

#include <stdlib.h>

#include "base/maths.h"

/* ncurses turns the sequences that terminfo lists, including the keypad's and the focus reports,
 * into key codes. The decoder knows more sequences than the table here, so it is given the original
 * bytes first. */
static TermEvent decode_curses_key(Decoder *decoder, int code)
{
    static const struct {
        int curses;
        KeyCode code;
    } named[] = {{KEY_UP, CODE_UP},       {KEY_DOWN, CODE_DOWN},      {KEY_LEFT, CODE_LEFT},
                 {KEY_RIGHT, CODE_RIGHT}, {KEY_ENTER, CODE_ENTER},    {KEY_SR, CODE_UP},
                 {KEY_SF, CODE_DOWN},     {KEY_SLEFT, CODE_LEFT},     {KEY_SRIGHT, CODE_RIGHT},
                 {KEY_DC, CODE_ERASE},    {KEY_BACKSPACE, CODE_ERASE}};
    TermEvent event = {.kind = TERM_NONE};
    char *bytes = keybound(code, 0);
    if (bytes && bytes[0] == '\033' && (bytes[1] == '[' || bytes[1] == 'O'))
        for (const char *byte = bytes; *byte; byte++)
            event = decoder_feed(decoder, (uint8_t)*byte);
    free(bytes);
    const bool known = event.kind == TERM_KEY
                           ? event.key.code != CODE_OTHER
                           : event.kind == TERM_FOCUS_LOST || event.kind == TERM_FOCUS_GAINED;
    if (known || decoder->in_paste)
        return event;
    Key key = {.code = CODE_OTHER, .phase = PHASE_TYPED};
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].curses == code)
            key.code = named[i].code;
    return (TermEvent){.kind = TERM_KEY, .key = key};
}

TermEvent ncurses_read_input(WINDOW *pad, Decoder *decoder)
{
    const int code = wgetch(pad);
    if (code == ERR)
        return (TermEvent){.kind = TERM_TIMEOUT};
    return code < KEY_MIN ? decoder_feed(decoder, (uint8_t)code) : decode_curses_key(decoder, code);
}
