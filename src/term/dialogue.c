#include "term/dialogue.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/drain.h"
#include "term/signals.h"

static const double MUTE_AFTER = 1; /* seconds without a first answer */
static const double NEARBY = 0.005; /* a round trip this short has crossed no link worth pacing */
enum { DRAIN_MILLISECONDS = 1500 };

static bool may_answer(const Dialogue *dialogue)
{
    return dialogue->answers ||
           (dialogue->fences_due > 0 && clock_now() < dialogue->began_at + MUTE_AFTER);
}

static void ask(Dialogue *dialogue, const void *questions, size_t size)
{
    signals_set_fences_due(++dialogue->fences_due);
    file_write_all(STDOUT_FILENO, questions, size);
}

static void ask_next_round(Dialogue *dialogue)
{
    Bytes questions = {0};
    if (inquiry_ask(&dialogue->inquiry, &dialogue->abilities, &questions))
        ask(dialogue, questions.items, (size_t)questions.count);
    free(questions.items);
}

static void weigh_multiplexer(Dialogue *dialogue)
{
    if (dialogue->abilities.multiplexed && dialogue->abilities.remote)
        link_distrust(&dialogue->link);
}

void dialogue_begin(Dialogue *dialogue, int kbit)
{
    dialogue->began_at = clock_now();
    dialogue->link = link_create(dialogue->abilities.remote, kbit);
    weigh_multiplexer(dialogue);
    /* Ahead of the first frame, it finds the wire empty. */
    if (dialogue->abilities.ansi && link_ping_alone(&dialogue->link, dialogue->began_at))
        file_write_all(STDOUT_FILENO, PING, sizeof PING - 1);
    ask_next_round(dialogue);
}

bool dialogue_hear(Dialogue *dialogue, const char *reply)
{
    Link *link = &dialogue->link;
    if (strcmp(reply, PING_REPLY) == 0) {
        link_hear_ping(link, clock_now());
        /* mosh sets no variable and sudo clears tmux's, but one that answers at once is on our
         * side. */
        dialogue->abilities.multiplexed |= dialogue->inquiry.multiplexer && link->trip < NEARBY;
        weigh_multiplexer(dialogue);
        return false;
    }
    inquiry_hear(&dialogue->inquiry, &dialogue->abilities, reply);
    if (!inquiry_is_fence(reply) || dialogue->fences_due == 0)
        return false;
    dialogue->answers = true;
    if (--dialogue->fences_due == 0 && link->resyncing)
        link_resync(link, clock_now());
    if (dialogue->inquiry.round == ROUND_DONE)
        return false;
    ask_next_round(dialogue);
    return true;
}

void dialogue_tend(Dialogue *dialogue)
{
    if (link_wants_resync(&dialogue->link, clock_now()))
        ask(dialogue, FENCE, sizeof FENCE - 1);
    signals_set_fences_due(may_answer(dialogue) ? dialogue->fences_due : -1);
}

void dialogue_conclude(Dialogue *dialogue)
{
    const double until_mute = dialogue->began_at + MUTE_AFTER - clock_now();
    if (may_answer(dialogue))
        drain_answers(dialogue->fences_due,
                      dialogue->answers ? DRAIN_MILLISECONDS : (int)(1000 * until_mute));
    dialogue->fences_due = 0;
    link_resync(&dialogue->link, clock_now());
}
