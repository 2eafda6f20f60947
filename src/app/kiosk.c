/* Restricts the options and the process for a kiosk, and counts down its idle timeout. */
#include "app/kiosk.h"

#include <signal.h>
#include <sys/resource.h>

enum { DEFAULT_IDLE_SECONDS = 300, WARNING_SECONDS = 20 };

/* There is no shell to resume a stopped game, so it would hold its connection for ever. */
static void confine_process(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void kiosk_init(Kiosk *kiosk, const Options *options)
{
    kiosk->options = *options;
    snprintf(kiosk->name, sizeof kiosk->name, "%s", options->name ? options->name : "guest");
    kiosk->options.name = kiosk->name;
    kiosk->options.idle = options->idle ? options->idle : DEFAULT_IDLE_SECONDS;
    /* Sound would run an audio player program, and only the host would hear it. */
    if (options->sound == SOUND_AUTO)
        kiosk->options.sound = SOUND_BELL;
    confine_process();
}

int kiosk_countdown(const Options *options, double idle)
{
    const double left = options->idle - idle;
    if (options->idle == 0 || left > fmin(WARNING_SECONDS, options->idle / 2.0))
        return -1;
    return (int)ceil(fmax(left, 0));
}

void kiosk_draw_countdown(TextLayer *layer, int seconds)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Still there? Press a key within %d s ", seconds);
    panel_draw_line(layer, 1, CHOSEN, text);
}
