/* term/pacing.h: frame pacing. It estimates the bandwidth and round-trip time of the link to the
 * terminal, and gives each frame a byte budget.
 *
 * SSH buffers a megabyte before a write blocks, so only a reply can reveal a backlog (bufferbloat).
 * Each frame therefore ends with PING, and now and then a lone ping is sent. Lone pings measure the
 * round trip. What a frame's ping takes beyond that is the frame's transmission time, which gives
 * the bandwidth. From the two, the pacer predicts when the link will be free, and a frame gets the
 * bytes that fit before the next is due. The queue is thus kept empty, rather than filled until it
 * shows as lag. All times are in seconds. */
#ifndef EELTANK_TERM_PACING_H
#define EELTANK_TERM_PACING_H
#include <stdbool.h>

/* A ping is a device status report (DSR). The reply is in the form that the decoder gives. */
#define PING "\033[5n"
#define PING_REPLY "[0n"

/* Any link gets this many bytes at once, to show a picture. It gets no more until they have been
 * answered, which gives the first estimate of its bandwidth. */
enum { INITIAL_WINDOW = 6000 };

enum { MAX_IN_FLIGHT = 256, ROUND_TRIP_SAMPLES = 15 };

/* A ping that has been sent and not yet answered. */
typedef struct {
    double sent_at;
    int bytes; /* the size of the frame that it follows; 0 for a lone ping */
} InFlight;

typedef struct {
    double rate;        /* the estimated bandwidth, in bytes a second */
    double max_rate;    /* The estimate never rises above this. */
    bool fixed;         /* The rate was set by --bandwidth, and is not estimated. */
    bool answers_pings; /* The terminal has answered a ping. */
    bool blocked;       /* The terminal has not yet read all that was written. */
    double probe_until; /* Until then, a terminal that has not answered is expected to. */
    double free_at;     /* when the link will have carried all that was sent */

    InFlight in_flight[MAX_IN_FLIGHT]; /* the unanswered pings, oldest first */
    int in_flight_count;
    double pinged_at, frame_sent_at, frame_answered_at; /* when each last happened */
    double due_at;  /* when the oldest ping should be answered */
    bool resyncing; /* Replies seem lost, and a fence has been sent to find out. */
    double resync_asked_at;

    double round_trips[ROUND_TRIP_SAMPLES]; /* those of the latest lone pings, newest first */
    int round_trip_count;
    double round_trip; /* the estimated round-trip time (RTT) */
    /* These sum the frames' sizes and transmission times, with exponential decay. */
    double recent_bytes, recent_seconds;
} Pacer;

/* A `kbit` above 0 fixes the rate, in kbit/s. Otherwise the estimate starts low if the terminal is
 * `remote`. */
Pacer pacer_create(bool remote, int kbit);
/* Caps the rate at a safe value. Call it when a multiplexer on this side of a remote link answers
 * the pings, so that they say nothing about the link. */
void pacer_use_safe_rate(Pacer *pacer);

/* Returns the seconds between frames on a slow link: 1 / `fps`, or more if each would get too few
 * bytes. */
double pacer_frame_interval(const Pacer *pacer, int fps);
/* Returns how many bytes a frame may take now, if the next is `interval` away. At 0 the frame must
 * wait. */
int pacer_byte_budget(const Pacer *pacer, double now, double interval);
/* Each of these returns whether the caller must send PING now, and if so records it as in flight.
 * pacer_send_frame() also records a frame of `bytes`. */
bool pacer_ping_alone(Pacer *pacer, double now);
bool pacer_send_frame(Pacer *pacer, double now, int bytes);
/* Updates the estimates with the reply to the oldest ping in flight. */
void pacer_on_ping_reply(Pacer *pacer, double now);

/* Returns whether a reply is more than `seconds` late. */
bool pacer_is_overdue(const Pacer *pacer, double now, double seconds);
/* Returns whether replies are so late that some may be lost. If so, the caller must send a query
 * other than PING, and call pacer_resync() when that is answered. */
bool pacer_wants_resync(Pacer *pacer, double now);
/* Tells the pacer that nothing is in flight any more. */
void pacer_resync(Pacer *pacer, double now);
#endif
