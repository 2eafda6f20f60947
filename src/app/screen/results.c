/* The panel of results, and the line of a daily run that is there to be pasted. */
#include "app/screen/results.h"

#include <inttypes.h>

#include "app/hud/hud.h"
#include "app/ui/format.h"
#include "base/text.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazard_types.h"

enum { SPACIOUS_ROWS = 16, SPACIOUS_COLUMNS = 60 };

static bool is_run(const Session *session)
{
    return stage_rules(session->playback.stage)->has_lives;
}

static bool is_over(const Session *session)
{
    return playback_is_over(session->playback.stage, session->playback.snapshot);
}

static Message cause_of_death(const MatchState *match)
{
    switch (match->last_hurt) {
    case EVENT_STING:
        return (Message){"Stung by a jellyfish"};
    case EVENT_HOOKED:
        return (Message){"Caught on a hook"};
    case EVENT_MAULED:
        return message_format("Mauled by the %s", hunter_name(run_level_hunter(match->level)));
    case EVENT_LUNGE:
        return (Message){"Worn out by a lunge"};
    default:
        return (Message){"Starved"};
    }
}

bool results_offer_replay(const Session *session)
{
    const Playback *playback = &session->playback;
    return !playback->skip_last_game && !capture_error(&playback->last_game) &&
           !playback->last_game.held;
}

bool results_lead_to_run(const Session *session)
{
    const Snapshot *snapshot = session->playback.snapshot;
    return session->playback.stage->scene.mode == MODE_CLASSIC &&
           snapshot->match.state == STATE_WON && snapshot_eel_leads(snapshot, 0);
}

static void add_verdict(const Session *session, const Score *score, Panel *panel)
{
    const Snapshot *snapshot = session->playback.snapshot;
    if (is_run(session) && is_over(session)) {
        panel_set_heading(panel, "%s", score->won_at ? "A champion's end" : "Game over");
        panel_add(panel, RED, "", "%s in tank %d", cause_of_death(&snapshot->match).text,
                  score->level);
    } else if (is_run(session)) {
        panel_set_heading(panel, "You win: all %d tanks!", RUN_LEVEL_COUNT);
    } else if (snapshot->match.state == STATE_LOST) {
        panel_set_heading(panel, "Game over");
    } else {
        panel_set_heading(panel, "%s",
                          snapshot_eel_leads(snapshot, 0) ? "You win!" : "A rival ate more");
    }
}

static void add_keys(const Session *session, Panel *panel, bool wide)
{
    const Bindings *bindings = session->bindings;
    if (results_lead_to_run(session))
        panel_add(panel, CHOSEN, "", " Enter: on to the run, and coils ");
    else if (!is_over(session))
        panel_add(panel, CHOSEN, "", " Enter: swim on for more ");
    char keys[TEXT_SIZE] = "";
    text_append(keys, sizeof keys, "%s again  ", bindings_key_name(bindings, ACTION_RESTART).text);
    if (results_offer_replay(session))
        text_append(keys, sizeof keys, "%s replay  ",
                    bindings_key_name(bindings, ACTION_SELECT).text);
    text_append(keys, sizeof keys, "Esc menu");
    if (wide || !results_offer_replay(session))
        text_append(keys, sizeof keys, "  %s quit", bindings_key_name(bindings, ACTION_QUIT).text);
    panel_add(panel, GOLD, "", "%s", keys);
}

void results_draw(const Session *session, const HighScore *high_score, TextLayer *layer)
{
    const Snapshot *snapshot = session->playback.snapshot;
    const ModeHud *hud = mode_hud(session->playback.stage->scene.mode);
    Panel panel = {0};
    add_verdict(session, &high_score->score, &panel);
    if (hud->add_results)
        hud->add_results(&panel, snapshot);
    else
        panel_add(&panel, BRIGHT, "", "%d fish in %s", snapshot->eels.items[0].eaten,
                  format_tenths(snapshot->match.ticks_played * 10 / TICK_RATE).text);
    if (session->daily && layer->rows >= SPACIOUS_ROWS)
        panel_add(&panel, FAINT, "", "daily run of %s", high_score->score.date);
    else if (!is_run(session) || layer->rows >= SPACIOUS_ROWS)
        panel_add(&panel, FAINT, "", "seed %" PRId32, playback_game(&session->playback)->seed);
    high_score_add_to_panel(high_score, &panel, layer);
    add_keys(session, &panel, layer->columns >= SPACIOUS_COLUMNS);
    panel_draw(&panel, layer, session->projection.rows, 0.95f);
}

/* The line is plain ASCII, so that it can be pasted anywhere. It has a mark for each tank. */
void results_keep_daily_line(Session *session, const HighScore *high_score)
{
    const Score *score = &high_score->score;
    if (score->points < session->daily_points)
        return;
    const bool died = is_over(session);
    char tanks[RUN_LEVEL_COUNT + 1] = "";
    for (int level = 1; level <= RUN_LEVEL_COUNT; level++) {
        const bool cleared = score->won_at || level < score->level;
        text_append(tanks, sizeof tanks, "%c",
                    cleared                         ? '#'
                    : died && level == score->level ? 'x'
                                                    : '.');
    }
    Message line =
        message_format("eeltank daily %s [%s] %d points. ", score->date, tanks, score->points);
    if (score->won_at)
        text_append(line.text, sizeof line.text, "Won!");
    else
        text_append(line.text, sizeof line.text, "%s in tank %d.",
                    died ? cause_of_death(&session->playback.snapshot->match).text : "Left",
                    score->level);
    if (high_score->streak > 0)
        text_append(line.text, sizeof line.text, " Streak %d.", high_score->streak);
    if (high_score->outcome == HIGH_SCORE_UNRANKED)
        text_append(line.text, sizeof line.text, " Not the standard tank.");
    session->daily_result = line;
    session->daily_points = score->points;
}
