/* The HUD of run mode: its status line, results and help, and the titles and banners that follow
 * from a snapshot. A recording from before the coil rules has lives, a multiplier and a clock. */
#include <stdio.h>

#include "app/hud/pearls.h"
#include "app/hud/status_line.h"
#include "app/ui/format.h"
#include "base/text.h"
#include "draw/overlay/marker.h"
#include "world/mode/run_levels.h"
#include "world/mode/run_themes.h"
#include "world/prop/hazard_types.h"

static const TextStyle ALARM = {0xffffff, 0xd70000, true};
static const float HURT_SECONDS = 1.5f; /* How long a banner names what hurt the eel. */
enum { HUNGRY_TICKS = 7 * TICK_RATE, RECORDED_BITE_POINTS = 10 };
/* The columns that the last items of the status line need. */
enum { TANK_COLUMNS = 11, LUNGE_COLUMNS = 8, HELP_COLUMNS = 8 };

/* Returns the player's latest event of that kind within `seconds`, or NULL. */
static const Event *recent_event(const Snapshot *snapshot, EventKind kind, float seconds)
{
    for (int i = snapshot->events.count - 1; i >= 0; i--) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind == kind && event->eel == 0 && snapshot_event_age(snapshot, event) < seconds)
            return event;
    }
    return NULL;
}

static int seconds_left(const MatchState *match)
{
    return (match->clock + TICK_RATE - 1) / TICK_RATE;
}

/* Returns the event that cleared this tank, while that is still news. */
static const Event *recent_victory(const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    return match->countdown == 0 && match->phase == RUN_HUNTING
               ? recent_event(snapshot, EVENT_VICTORY, 2)
               : NULL;
}

static Title title_of(const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    Title title = {""};
    if (match->phase == RUN_ENDING)
        title = (Title){"YOU WIN"};
    /* The points of the last catch come first. */
    else if (recent_victory(snapshot) && !recent_event(snapshot, EVENT_COIL, 0.8f))
        title = (Title){"CLEAR!"};
    else if (match->countdown > TICK_RATE)
        snprintf(title.text, sizeof title.text, "TANK %d", match->level + 1);
    else if (match->countdown > 0)
        title = (Title){"READY"};
    else if (recent_event(snapshot, EVENT_START, 0.35f))
        title = (Title){"GO!"};
    return title;
}

static const Event *recent_hurt(const Snapshot *snapshot)
{
    for (int i = snapshot->events.count - 1; i >= 0; i--) {
        const Event *event = &snapshot->events.items[i];
        if (event->eel == 0 && hud_hurt_name(event->kind) &&
            snapshot_event_age(snapshot, event) < HURT_SECONDS)
            return event;
    }
    return NULL;
}

static void describe_hurt(char text[TEXT_SIZE], const MatchState *match, const Event *hurt)
{
    snprintf(text, TEXT_SIZE, " %s! ", hud_hurt_name(hurt->kind));
    if (match->lanes && hurt->count > 0)
        text_append(text, TEXT_SIZE, " -%d length ", hurt->count);
    else if (match->lives == 1 && (!match->lanes || hurt->kind == EVENT_STARVED))
        text_append(text, TEXT_SIZE, " Last life ");
    else if (match->lives > 1)
        text_append(text, TEXT_SIZE, " %d lives left ", match->lives);
}

/* Says where the prey is that is nearest in height to the head. */
static PreyHeight height_of_prey(const Snapshot *snapshot)
{
    const float head = snapshot_eel_spheres(snapshot, 0)->centre.y;
    float rise = HUGE_VALF;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (fish->kind != PREY_PLAIN && fabsf(fish->position.y - head) < fabsf(rise))
            rise = fish->position.y - head;
    }
    if (rise == HUGE_VALF)
        return PREY_NONE;
    return rise > HALF_LANE ? PREY_ABOVE : rise < -HALF_LANE ? PREY_BELOW : PREY_LEVEL;
}

/* The lesson of the lanes goes back to the loop once the eel is level with the fish. */
static const char *lesson_text(const Snapshot *snapshot, bool brief)
{
    const PreyHeight prey = height_of_prey(snapshot);
    if (prey == PREY_ABOVE)
        return brief ? "Dim fish are above: go up" : "The dim fish are above you: go up a lane";
    if (prey == PREY_BELOW)
        return brief ? "Dim fish are below: go down" : "The dim fish are below you: go down a lane";
    if (prey == PREY_NONE)
        return NULL;
    if (snapshot->match.lesson == LESSON_BITE)
        return "Swim into the fish";
    return brief ? "Swim right round the shoal"
                 : "Swim round the shoal until you meet your own body";
}

static void draw_banner(TextLayer *layer, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    const Event *hurt = recent_hurt(snapshot);
    const Event *victory = recent_victory(snapshot);
    const bool brief = layer->columns < 78;
    char text[TEXT_SIZE] = "";
    TextStyle style = CHOSEN;
    if (match->phase == RUN_ENDING) {
        snprintf(text, sizeof text, " All %d tanks are cleared ", match->level + 1);
    } else if (victory) {
        if (victory->points > 0)
            snprintf(text, sizeof text, " Cleared! +%d ", victory->points);
    } else if (hurt) {
        style = ALARM;
        describe_hurt(text, match, hurt);
    } else if (match->countdown == 0 && match->clock > 0 && match->clock <= HUNGRY_TICKS &&
               match->state != STATE_LOST) {
        style = recent_event(snapshot, EVENT_WARNING, 0.5f) ? ALARM : RED;
        snprintf(text, sizeof text, " Starving in %d ", seconds_left(match));
    } else if (match->lesson != LESSON_NONE) {
        style = ADVICE;
        const char *lesson = lesson_text(snapshot, brief);
        if (lesson)
            snprintf(text, sizeof text, " %s ", lesson);
    } else if (match->lanes &&
               (match->countdown > 0 || recent_event(snapshot, EVENT_START, 1.5f))) {
        snprintf(text, sizeof text, " %s ", run_level_announcement(match->level, brief));
    }
    panel_draw_line(layer, 0, style, text);
}

/* Draws the points of a bite with their multiplier, floating up from where the fish was. */
static void draw_multiplied_points(TextLayer *layer, const CellProjection *cells,
                                   const Snapshot *snapshot)
{
    const Event *bite = recent_event(snapshot, EVENT_BITE, 0.9f);
    const int multiplier = snapshot->match.multiplier;
    if (!bite)
        return;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, multiplier > 1 ? "+%d x%d" : "+%d", RECORDED_BITE_POINTS,
             multiplier);
    label_draw_whole(cells, layer, bite->position,
                     -2 - (int)(2.5f * snapshot_event_age(snapshot, bite)),
                     multiplier > 1 ? CHOSEN : GOLD, text);
}

/* A stunned hunter is an invitation, so its label says what to do. */
static void draw_hunter_label(TextLayer *layer, const CellProjection *cells,
                              const Snapshot *snapshot)
{
    const Prop *hunter = hud_find_hunter(snapshot);
    if (hunter && hunter->state == PROP_STUNNED && hunter->health > 0)
        label_draw_name(cells, layer,
                        vec3_add_scaled(hunter->sphere.centre, cells->projection.eye.up,
                                        2 * hunter->sphere.radius),
                        ADVICE, " coil it! ");
}

static void draw_overlay(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    if (snapshot->eels.count == 0)
        return;
    if (!match->lanes)
        draw_multiplied_points(layer, cells, snapshot);
    draw_hunter_label(layer, cells, snapshot);
    if (match->phase == RUN_CHOOSING_PEARL) {
        pearls_draw_offer(layer, cells, snapshot);
    } else {
        draw_banner(layer, snapshot);
    }
    if (match->phase != RUN_HUNTING || match->countdown > 0)
        pearls_draw_held(layer, layer->rows - 2, snapshot->eels.items[0].perks);
    /* The title is drawn as text where the picture cannot show it. */
    const Title title = title_of(snapshot);
    if (title.text[0] && !cells->view.title) {
        char text[sizeof title.text + 4];
        snprintf(text, sizeof text, "  %s  ", title.text);
        panel_draw_line(layer, 2, GOLD, text);
    }
}

static int draw_lives_and_food(TextLayer *layer, int column, const Stage *stage,
                               const MatchState *match, const EelPose *pose)
{
    column = status_line_write(layer, column, match->multiplier > 1 ? CHOSEN : FAINT, "x%d",
                               match->multiplier);
    column = status_line_write(layer, column, match->lives > 1 && pose->dazed == 0 ? GOLD : RED,
                               " lives %d ", match->lives);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%2d", seconds_left(match));
    return status_line_draw_gauge(layer, column, "food", text,
                                  (float)match->clock * TICK / stage->scene.run.hunger,
                                  match->clock > HUNGRY_TICKS ? GREEN : RED);
}

/* In a hunter's tank, its health stands in for the prey that is left. */
static int draw_goal(TextLayer *layer, int column, const Snapshot *snapshot)
{
    const Prop *hunter = hud_find_hunter(snapshot);
    if (!hunter)
        return status_line_write(layer, column, RED, " %d left", snapshot->match.prey_left);
    static const TextStyle VIOLET = {0xff87ff, 0x121212, false};
    const int full = hunter_full_health(hunter->variant);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%d/%d", hunter->health, full);
    return status_line_draw_gauge(layer, column + 1, hunter_name(hunter->variant), text,
                                  (float)hunter->health / (float)full, VIOLET);
}

static int draw_status(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel)
{
    const MatchState *match = &snapshot->match;
    const EelPose *pose = &snapshot->eels.items[eel];
    int column = status_line_draw_score(layer, snapshot, eel);
    column = match->lanes ? status_line_draw_length(layer, column, stage, pose)
                          : draw_lives_and_food(layer, column, stage, match, pose);
    if (match->lanes && match->lives > 1 && layer->columns >= 60)
        column = status_line_write(layer, column, GOLD, " lives %d", match->lives);
    column = draw_goal(layer, column, snapshot);
    /* In the first level, the space is better spent on the steering keys. */
    if (match->level == 0 || layer->columns - column < TANK_COLUMNS + LUNGE_COLUMNS)
        return column;
    column = status_line_write(layer, column, PLAIN, " tank %d", match->level + 1);
    if (match->lanes && match->level < RUN_LEVEL_COUNT)
        column = status_line_write(layer, column, FAINT, "/%d", RUN_LEVEL_COUNT);
    const char *place = run_theme_name(match->level);
    if (match->lanes &&
        layer->columns - column > utf8_columns(place) + LUNGE_COLUMNS + HELP_COLUMNS)
        column = status_line_write(layer, column, FAINT, " %s", place);
    return column;
}

static void add_results(Panel *panel, const Snapshot *snapshot)
{
    const MatchState *match = &snapshot->match;
    const int cleared = match->level + (match->phase != RUN_HUNTING);
    panel_add(panel, GOLD, "", "%d points", snapshot->eels.items[0].score);
    panel_add(panel, BRIGHT, "", "%d tank%s cleared in %s", cleared, plural_suffix(cleared),
              format_seconds(match->ticks_played / TICK_RATE).text);
}

const ModeHud HUD_RUN = {.title = title_of,
                         .draw_status = draw_status,
                         .draw_overlay = draw_overlay,
                         .add_results = add_results,
                         .goal = ", or starve",
                         .tips = {COIL_TIP, "Length is life: hunger and lunges shed it.",
                                  "A sting cuts your tail off where it lands.",
                                  "Dodge a hunter, then coil it."},
                         .short_tip = "Loop round a shoal to catch it"};
