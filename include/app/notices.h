/* app/notices.h: messages for the player. One notice at a time is shown at the top of the picture.
 * Other messages are collected, and printed after the terminal has been restored. */
#ifndef EELTANK_APP_NOTICES_H
#define EELTANK_APP_NOTICES_H
#include "base/error.h"
#include "term/text_layer.h"

/* Text for the player. Unlike an Error, it need not be bad news, and may have several lines. */
typedef struct {
    char text[sizeof(Error)];
} Message;

/* The kind decides a notice's colour. Only a hint is dropped when the screen changes. */
typedef enum { NOTICE_HINT, NOTICE_SUCCESS, NOTICE_ERROR } NoticeKind;

/* A zeroed Notices has nothing to say. */
typedef struct {
    Message current; /* The notice on screen; empty if there is none. */
    NoticeKind kind;
    double expires_at; /* In seconds of clock_now(). */
    Message exit_text; /* Lines for standard output at exit. */
    Error warning;     /* Lines for standard error at exit. */
    Error failure;     /* If it is not empty, the program prints it and exits with status 1. */
} Notices;

/* Formats one line, with any character that is unsafe to print replaced. */
Message message_format(const char *format, ...) PRINTF_LIKE(1);

/* Replaces the current notice. It expires after a time that grows with its length. */
void notices_show(Notices *notices, NoticeKind kind, const Message *message, double now);
void notices_clear(Notices *notices);
/* Clears the notice if its time is up. Returns whether it did. */
bool notices_expire(Notices *notices, double now);
void notices_draw(const Notices *notices, TextLayer *layer);

/* Each adds a line to be printed at exit, unless it is there already. When the buffer is full, the
 * oldest lines are dropped. */
void notices_add_exit_line(Notices *notices, const char *line);
void notices_add_warning(Notices *notices, const char *line);
#endif
