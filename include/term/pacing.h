/* term/pacing.h: how much can be sent to the terminal without its falling behind.
 *
 * SSH swallows a megabyte before a write blocks, so only an answer can show a backlog. Each frame
 * ends with PING, and now and then one goes alone. Those alone give the round trip; what a frame
 * takes beyond that is its time on the wire, which gives the rate. From the two a model of the
 * wire says when it will next be free, and a frame gets what fits before the one after is due.
 * So the queue is kept empty, rather than filled until it shows. Times are in seconds. */
#ifndef EELTANK_TERM_PACING_H
#define EELTANK_TERM_PACING_H
#include <stdbool.h>

#define PING "\033[5n"
#define PING_REPLY "[0n"

enum { MAX_IN_FLIGHT = 256, ROUND_TRIP_SAMPLES = 15 };

typedef struct {
    double sent_at;
    int bytes; /* 0 for a ping alone */
} InFlight;

typedef struct {
    double rate;        /* bytes a second */
    double max_rate;    /* that the rate is held to */
    bool fixed;         /* the rate was given, and nothing is to be learnt */
    bool answers_pings; /* the terminal answers pings */
    bool blocked;       /* The terminal has not yet read all that was written. */
    double free_at;     /* when the wire will have carried all that was sent */

    InFlight in_flight[MAX_IN_FLIGHT]; /* unanswered, the oldest first */
    int in_flight_count;
    double pinged_at, frame_sent_at, frame_answered_at;
    double due_at; /* when the oldest flight should be answered */
    bool resyncing;
    double resync_asked_at;

    double round_trips[ROUND_TRIP_SAMPLES]; /* of the latest pings alone */
    int round_trip_count;
    double round_trip;                /* the usual round trip */
    double recent_bytes, recent_time; /* on the wire, older frames counting less */
} Pacer;

/* With a `kbit` above 0 it keeps to that. Otherwise it starts cautiously if `remote`. */
Pacer pacer_create(bool remote, int kbit);
/* The answers come from this side of a remote link, and say nothing of it: keep to a safe rate. */
void pacer_use_safe_rate(Pacer *link);

/* How many bytes a frame may take now, if the next is `interval` away. 0 means that it must wait.
 */
int pacer_byte_budget(const Pacer *link, double now, double interval);
/* Each of these returns whether a PING is to be sent, and counts on it if so. */
bool pacer_ping_alone(Pacer *link, double now);
bool pacer_send_frame(Pacer *link, double now, int bytes);
void pacer_on_ping_reply(Pacer *link, double now);

/* Whether an answer is more than `by` seconds late. */
bool pacer_is_overdue(const Pacer *link, double now, double by);
/* Whether answers are so overdue that some may be lost. It then counts on being told when a
 * different question, asked now, has been answered. */
bool pacer_wants_resync(Pacer *link, double now);
/* Nothing that was sent is still on its way. */
void pacer_resync(Pacer *link, double now);
#endif
