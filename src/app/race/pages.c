/* The text of the race screen: its toolbar, banners, result and help. */
#include "app/race/pages.h"

#include <inttypes.h>

#include "app/hud/race.h"

static void add_betting_buttons(const Bindings *bindings, bool editing_traits, Toolbar *toolbar)
{
    toolbar_add_named(toolbar, "▲▼", ACTION_GO_DOWN, 2, editing_traits ? "trait" : "eel");
    toolbar_add_named(toolbar, "◄►", ACTION_GO_RIGHT, 4, editing_traits ? "eel" : "stake");
    toolbar_add_named(toolbar, "Enter", ACTION_ACCEPT, 0, editing_traits ? "done" : "watch");
    toolbar_add(toolbar, bindings, ACTION_LUNGE, 0, editing_traits ? "take or drop" : "ride");
    if (editing_traits)
        return;
    toolbar_add(toolbar, bindings, ACTION_EDIT, 3, "traits");
    toolbar_add(toolbar, bindings, ACTION_RESTART, 5, "new deal");
}

static void add_racing_buttons(const Session *session, const RaceScreen *race, Toolbar *toolbar)
{
    const Bindings *bindings = session->bindings;
    const Snapshot *snapshot = session->playback.snapshot;
    if (race->paused) {
        toolbar_add(toolbar, bindings, ACTION_PAUSE, 0, "resume");
        const bool staked = race->betting.wallet.stake > 0 && !betting_is_edited(&race->betting);
        toolbar_add_named(toolbar, "Esc", ACTION_BACK, 0, staked ? "forfeit the bet" : "menu");
    } else if (race->riding) {
        const bool rested = snapshot->eels.items[0].stamina >= 1;
        toolbar_add_named(toolbar, camera_control_follows_eel(&session->camera) ? "◄►" : "◄▲▼►",
                          ACTION_NONE, 0, "steer");
        toolbar_add(toolbar, bindings, ACTION_LUNGE, 0, rested ? "lunge" : "·····")->style =
            rested ? GREEN : FAINT;
    } else {
        char label[TEXT_SIZE];
        snprintf(label, sizeof label, "follows %s",
                 race->followed == FOLLOW_LEADERS ? "leader"
                                                  : snapshot->eels.items[race->followed].name);
        toolbar_add(toolbar, bindings, ACTION_SELECT, 0, label);
        if (snapshot->match.countdown == 0)
            toolbar_add_named(toolbar, "Enter", ACTION_ACCEPT, 3, "skip");
    }
    toolbar_add(toolbar, bindings, ACTION_CAMERA, 1, "camera");
    if (!race->paused)
        toolbar_add(toolbar, bindings, ACTION_PAUSE, 4, "pause");
}

Toolbar race_pages_toolbar(const Session *session, const RaceScreen *race)
{
    Toolbar toolbar = {0};
    if (race->phase == RACE_PAGE_BETTING) {
        add_betting_buttons(session->bindings, race->betting.editing_traits, &toolbar);
    } else if (race->phase == RACE_PAGE_RACING) {
        add_racing_buttons(session, race, &toolbar);
    } else {
        toolbar_add_named(&toolbar, "Enter", ACTION_ACCEPT, 0, "next race");
        toolbar_add_named(&toolbar, "Esc", ACTION_BACK, 0, "menu");
    }
    toolbar_add(&toolbar, session->bindings, ACTION_HELP, 1, "help");
    toolbar_fit(&toolbar, session->projection.columns);
    return toolbar;
}

const char *race_pages_countdown(const Snapshot *snapshot)
{
    static const char *const counts[] = {"1", "2", "3"};
    if (snapshot->match.countdown > 0)
        return counts[int_min((snapshot->match.countdown - 1) / TICK_RATE, COUNT_OF(counts) - 1)];
    return snapshot->match.ticks_played < TICK_RATE * 2 / 3 ? "GO" : NULL;
}

static void draw_result(const Session *session, const RaceScreen *race, TextLayer *layer)
{
    const Snapshot *snapshot = session->playback.snapshot;
    const EelPose *backed = &snapshot->eels.items[race->backed];
    const Payout *payout = &race->payout;
    Panel panel = {0};
    if (race->riding && backed->place == 1)
        panel_set_heading(&panel, "You win race %d!", race->number);
    else
        panel_set_heading(&panel, "%s wins race %d",
                          snapshot->eels.items[race_hud_eel_in_place(snapshot, 1)].name,
                          race->number);
    race_hud_add_results(&panel, snapshot, layer->columns >= 56);
    if (layer->rows >= 16)
        panel_add(&panel, PLAIN, "", " ");
    if (payout->returned > 0)
        panel_add(&panel, CHOSEN, "", " Your %d on %s pays %d! ", payout->stake, backed->name,
                  payout->returned);
    else if (payout->stake > 0)
        panel_add(&panel, PLAIN, "", "You lose your %d on %s.", payout->stake, backed->name);
    if (payout->bailed_out)
        panel_add(&panel, GREEN, "", "A kind crab slips you %d shells.", BAILOUT_SHELLS);
    else
        panel_add(&panel, GOLD, "", "You have %d shells.", race->betting.wallet.shells);
    panel_draw(&panel, layer, layer->rows - 1, 0.5f);
}

static void draw_banner(const Session *session, const RaceScreen *race, TextLayer *layer)
{
    const Playback *playback = &session->playback;
    const char *banner = race->paused ? " Paused " : race_pages_countdown(playback->snapshot);
    if (!banner && race->riding && !playback->snapshot->eels.items[0].finish_ticks)
        banner = race_assist_advice(playback->stage, playback->snapshot);
    if (banner && !session->projection.view.title)
        panel_draw_line(layer, 2, CHOSEN, banner);
}

/* The picture shows the field from the front, in another order than the list. */
static void tag_backed_eel(const Session *session, int backed, TextLayer *layer)
{
    const CellProjection *cells = &session->projection;
    const Snapshot *snapshot = session->playback.snapshot;
    const EelPose *eel = &snapshot->eels.items[backed];
    label_draw_whole(cells, layer, label_top_of_head(cells, snapshot, backed), -2,
                     style_on_color(eel->color), message_format(" ▼ %s ", eel->name).text);
}

void race_pages_draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const RaceScreen *race = self;
    const Playback *playback = &session->playback;
    const Toolbar toolbar = race_pages_toolbar(session, race);
    if (race->phase == RACE_PAGE_BETTING) {
        char heading[TEXT_SIZE];
        snprintf(heading, sizeof heading, "Race %d: who will win?  seed %" PRId32, race->number,
                 race->seed);
        tag_backed_eel(session, race->betting.backed, layer);
        betting_draw(&race->betting, layer, playback->snapshot, heading);
    } else {
        HUD_RACE.draw_labels(layer, &session->projection, playback->snapshot, NOT_FOUND, "");
        HUD_RACE.draw_standings(layer, layer->rows - SCREEN_RACE.text_rows, playback->stage,
                                playback->snapshot, race->backed);
    }
    toolbar_draw(&toolbar, layer, layer->rows - 1);
    if (race->phase == RACE_PAGE_RACING)
        draw_banner(session, race, layer);
    if (race->phase == RACE_PAGE_RESULT && session_is_top(session, self))
        draw_result(session, race, layer);
}

void race_pages_help(const Session *session, Panel *panel, bool spacious)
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
    if (!spacious)
        return;
    panel_add(panel, PLAIN, "Esc", "pause; menu");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "▲ marks a trait that is helping, ▼ one");
    panel_add(panel, CYAN, "", "that is hindering. A rider must pass each");
    panel_add(panel, CYAN, "", "lit ring; the eel finds its own height.");
}
