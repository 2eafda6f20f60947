/* The text of a day at the races: its toolbar, calls, result and help. */
#include "app/race/pages.h"

#include <inttypes.h>

#include "app/hud/race.h"

static void offer_in_paddock(const Bindings *bindings, bool choosing, Toolbar *toolbar)
{
    toolbar_add_named(toolbar, "▲▼", ACTION_GO_DOWN, 2, choosing ? "trait" : "eel");
    toolbar_add_named(toolbar, "◄►", ACTION_GO_RIGHT, 4, choosing ? "eel" : "stake");
    toolbar_add_named(toolbar, "Enter", ACTION_ACCEPT, 0, choosing ? "done" : "watch");
    toolbar_add(toolbar, bindings, ACTION_LUNGE, 0, choosing ? "take or drop" : "ride");
    if (choosing)
        return;
    toolbar_add(toolbar, bindings, ACTION_EDIT, 3, "traits");
    toolbar_add(toolbar, bindings, ACTION_RESTART, 5, "new deal");
}

static void offer_in_race(const Session *session, const RaceScreen *races, Toolbar *toolbar)
{
    const Bindings *bindings = session->bindings;
    const Snapshot *moment = session->playback.snapshot;
    if (races->paused) {
        toolbar_add(toolbar, bindings, ACTION_PAUSE, 0, "resume");
        toolbar_add_named(toolbar, "Esc", ACTION_BACK, 0, "menu");
    } else if (races->riding) {
        const bool rested = moment->eels.items[0].stamina >= 1;
        toolbar_add_named(toolbar, camera_control_follows_eel(&session->camera) ? "◄►" : "◄▲▼►",
                          ACTION_NONE, 0, "steer");
        toolbar_add(toolbar, bindings, ACTION_LUNGE, 0, rested ? "lunge" : "·····")->style =
            rested ? GREEN : FAINT;
    } else {
        char label[TEXT_SIZE];
        snprintf(label, sizeof label, "follows %s",
                 races->followed == FOLLOW_LEADERS ? "leader"
                                                   : moment->eels.items[races->followed].name);
        toolbar_add(toolbar, bindings, ACTION_SELECT, 0, label);
        if (moment->match.countdown == 0)
            toolbar_add_named(toolbar, "Enter", ACTION_ACCEPT, 3, "skip");
    }
    toolbar_add(toolbar, bindings, ACTION_CAMERA, 1, "camera");
    if (!races->paused)
        toolbar_add(toolbar, bindings, ACTION_PAUSE, 4, "pause");
}

Toolbar race_pages_toolbar(const Session *session, const RaceScreen *races)
{
    Toolbar toolbar = {0};
    if (races->phase == PADDOCK) {
        offer_in_paddock(session->bindings, races->betting.editing_traits, &toolbar);
    } else if (races->phase == RACING) {
        offer_in_race(session, races, &toolbar);
    } else {
        toolbar_add_named(&toolbar, "Enter", ACTION_ACCEPT, 0, "next race");
        toolbar_add_named(&toolbar, "Esc", ACTION_BACK, 0, "menu");
    }
    toolbar_add(&toolbar, session->bindings, ACTION_HELP, 1, "help");
    toolbar_fit(&toolbar, session->projection.columns);
    return toolbar;
}

const char *race_pages_countdown(const Snapshot *moment)
{
    static const char *const counts[] = {"1", "2", "3"};
    if (moment->match.countdown > 0)
        return counts[int_min((moment->match.countdown - 1) / TICK_RATE, COUNT_OF(counts) - 1)];
    return moment->match.ticks_played < TICK_RATE * 2 / 3 ? "GO" : NULL;
}

static void write_result(const Session *session, const RaceScreen *races, TextLayer *page)
{
    const Snapshot *moment = session->playback.snapshot;
    const EelPose *backed = &moment->eels.items[races->backed];
    const Payout *payout = &races->payout;
    Panel panel = {0};
    if (races->riding && backed->place == 1)
        panel_set_heading(&panel, "You win race %d!", races->number);
    else
        panel_set_heading(&panel, "%s wins race %d",
                          moment->eels.items[race_hud_eel_in_place(moment, 1)].name, races->number);
    race_hud_add_results(&panel, moment, page->columns >= 56);
    if (page->rows >= 16)
        panel_add(&panel, PLAIN, "", " ");
    if (payout->returned > 0)
        panel_add(&panel, CHOSEN, "", " Your %d on %s pays %d! ", payout->stake, backed->name,
                  payout->returned);
    else if (payout->stake > 0)
        panel_add(&panel, PLAIN, "", "You lose your %d on %s.", payout->stake, backed->name);
    if (payout->bailed_out)
        panel_add(&panel, GREEN, "", "A kind crab slips you %d pearls.", BAILOUT_PEARLS);
    else
        panel_add(&panel, GOLD, "", "You have %d pearls.", races->betting.wallet.pearls);
    panel_draw(&panel, page, page->rows - 1, 0.5f);
}

static void write_call(const Session *session, const RaceScreen *races, TextLayer *page)
{
    const Playback *tank = &session->playback;
    const char *call = races->paused ? " Paused " : race_pages_countdown(tank->snapshot);
    if (!call && races->riding && !tank->snapshot->eels.items[0].finish_ticks)
        call = race_assist_advice(tank->stage, tank->snapshot);
    if (call && !session->projection.view.title)
        panel_draw_line(page, 2, CHOSEN, call);
}

void race_pages_draw_text(const Session *session, const void *self, TextLayer *page)
{
    const RaceScreen *races = self;
    const Playback *tank = &session->playback;
    const Toolbar toolbar = race_pages_toolbar(session, races);
    if (races->phase == PADDOCK) {
        char heading[TEXT_SIZE];
        snprintf(heading, sizeof heading, "Race %d: who will win?  seed %" PRId32, races->number,
                 races->seed);
        betting_draw(&races->betting, page, tank->snapshot, heading);
    } else {
        race_hud_draw_labels(page, &session->projection, tank->snapshot);
        race_hud_draw_standings(page, page->rows - SCREEN_RACE.text_rows, tank->stage,
                                tank->snapshot, races->backed);
    }
    toolbar_draw(&toolbar, page, page->rows - 1);
    if (races->phase == RACING)
        write_call(session, races, page);
    if (races->phase == RESULT && session_is_top(session, self))
        write_result(session, races, page);
}

void race_pages_help(const Session *session, Panel *panel, bool roomy)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Bet on an eel, or ride it");
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_RIGHT, "eel and stake; steer");
    panel_add(panel, PLAIN, "Enter", "watch; skip to the end");
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_LUNGE, "ride; lunge");
    panel_add_keys(panel, bindings, ACTION_EDIT, ACTION_EDIT, "choose its traits");
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "follow the next eel");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_camera_keys(panel, bindings);
    panel_add_keys(panel, bindings, ACTION_PAUSE, ACTION_RESTART, "pause, new deal");
    if (!roomy)
        return;
    panel_add(panel, PLAIN, "Esc", "pause; menu");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "▲ marks a trait that is helping, ▼ one");
    panel_add(panel, CYAN, "", "that is hindering. A rider must pass each");
    panel_add(panel, CYAN, "", "lit ring; the eel finds its own height.");
}
