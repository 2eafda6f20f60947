/* Draws the standings, commentary and results of a race. */
#include "app/hud/race.h"

#include <stdio.h>

#include "app/ui/format.h"
#include "base/text.h"

enum { COMMENTARY_TICKS = 2 * TICK_RATE, NAME_WIDTH = 5 };

/* Traits whose effects are brief are mentioned before those that last. */
static const Trait TRAITS_BY_PRIORITY[TRAIT_COUNT] = {TRAIT_BURLY,   TRAIT_GREEDY, TRAIT_FIERY,
                                                      TRAIT_TIMID,   TRAIT_SLY,    TRAIT_EAGER,
                                                      TRAIT_PATIENT, TRAIT_NIMBLE, TRAIT_HEADLONG};

int race_hud_eel_in_place(const Snapshot *snapshot, int place)
{
    for (int i = 0; i < snapshot->eels.count; i++)
        if (snapshot->eels.items[i].place == place)
            return i;
    return 0;
}

static const char *ordinal_of(int place)
{
    static const char *const ordinals[RACER_COUNT] = {"1st", "2nd", "3rd", "4th"};
    return ordinals[int_clamp(place, 1, RACER_COUNT) - 1];
}

static bool is_active(Traits traits, Trait trait)
{
    return traits_help(traits, trait) || traits_hinder(traits, trait);
}

/* Where all the traits do not fit, this draws only the active ones. */
static void draw_traits(TextLayer *layer, int column, int row, int width, Traits traits)
{
    const int end = column + width;
    const bool spacious = width >= 27;
    const int gutter = width >= 18 ? 3 : 1; /* It keeps two eels' lists apart. */
    for (int i = 0; i < TRAIT_COUNT; i++) {
        const Trait trait = spacious ? (Trait)i : TRAITS_BY_PRIORITY[i];
        const bool helps = traits_help(traits, trait);
        const bool hinders = traits_hinder(traits, trait);
        if (!(helps || hinders || (spacious && traits_have(traits, trait))) ||
            column + 1 + utf8_columns(TRAITS[trait].name) > end - gutter)
            continue;
        const TextStyle style = helps ? GREEN : hinders ? RED : FAINT;
        column = text_layer_write(layer, column, row, style, helps ? "▲" : hinders ? "▼" : " ");
        column = text_layer_write(layer, column, row, style, TRAITS[trait].name) + 1;
    }
}

static void append_standing(char text[TEXT_SIZE], const Stage *stage, const Snapshot *snapshot,
                            int eel)
{
    const EelPose *pose = &snapshot->eels.items[eel];
    const float gap =
        track_progress_of(&stage->track, snapshot, race_hud_eel_in_place(snapshot, 1)) -
        track_progress_of(&stage->track, snapshot, eel);
    if (pose->finish_ticks)
        text_append(text, TEXT_SIZE, " %.2f", (double)pose->finish_ticks / TICK_RATE);
    else if (pose->dazed > 0)
        text_append(text, TEXT_SIZE, " dazed");
    else if (pose->place > 1 && snapshot->match.countdown == 0)
        text_append(text, TEXT_SIZE, " +%.1f", (double)float_max(gap / stage->scene.eel.speed, 0));
}

static void draw_ranking(TextLayer *layer, int row, const Stage *stage, const Snapshot *snapshot,
                         int marked)
{
    const int width = int_min(layer->columns / RACER_COUNT, 34);
    for (int i = 0; i < RACE_HUD_ROWS; i++)
        text_layer_fill(layer, 0, row + i, layer->columns, PLAIN, " ");
    for (int i = 0; i < snapshot->eels.count; i++) {
        const EelPose *eel = &snapshot->eels.items[i];
        const int left = (layer->columns - RACER_COUNT * width) / 2 + (eel->place - 1) * width;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, " %d %-*.*s ", eel->place, NAME_WIDTH, NAME_WIDTH, eel->name);
        const int column = text_layer_write(layer, left, row, style_on_color(eel->color), text);
        snprintf(text, sizeof text, "%s", i == marked ? "◄" : "");
        if (width >= 18)
            append_standing(text, stage, snapshot, i);
        text_layer_write(layer, column, row, BRIGHT, text);
        draw_traits(layer, left, row + 1, width, eel->traits);
    }
}

/* A line of commentary about one eel. */
typedef struct {
    int eel;
    const char *words; /* NULL if there is nothing to say. */
} Commentary;

static Commentary commentary_on_event(const Stage *stage, const Snapshot *snapshot,
                                      const Event *event)
{
    if (snapshot->tick - event->tick > COMMENTARY_TICKS || event->eel == NOT_FOUND)
        return (Commentary){0};
    const EelPose *eel = &snapshot->eels.items[event->eel];
    if (event->kind == EVENT_VICTORY && eel->place == 1)
        return (Commentary){event->eel, "wins!"};
    if (event->kind == EVENT_LAP && eel->place == 1)
        return (Commentary){event->eel, eel->lap == stage->scene.race.laps
                                            ? "leads into the last lap"
                                            : "leads past the gate"};
    return (Commentary){0};
}

/* Between events, the eels take turns to be talked about. */
static Commentary commentary_of(const Stage *stage, const Snapshot *snapshot)
{
    for (int i = snapshot->events.count - 1; i >= 0; i--) {
        const Commentary commentary =
            commentary_on_event(stage, snapshot, &snapshot->events.items[i]);
        if (commentary.words)
            return commentary;
    }
    const int eel = (int)(snapshot->tick / COMMENTARY_TICKS % snapshot->eels.count);
    const Traits traits = snapshot->eels.items[eel].traits;
    for (const Trait *trait = TRAITS_BY_PRIORITY; trait < TRAITS_BY_PRIORITY + TRAIT_COUNT; trait++)
        if (is_active(traits, *trait))
            return (Commentary){eel, traits_help(traits, *trait) ? TRAITS[*trait].gain.commentary
                                                                 : TRAITS[*trait].cost.commentary};
    return (Commentary){0};
}

static void draw_headline(TextLayer *layer, const Stage *stage, const Snapshot *snapshot)
{
    const TimeText time = format_seconds(snapshot->match.ticks_played / TICK_RATE);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " lap %d/%d ",
             snapshot->eels.items[race_hud_eel_in_place(snapshot, 1)].lap, stage->scene.race.laps);
    if (layer->columns >= 50)
        text_append(text, sizeof text, " %s ", time.text);
    const int used = text_layer_write(layer, 0, 0, BRIGHT, text);

    const Commentary commentary = commentary_of(stage, snapshot);
    if (!commentary.words)
        return;
    const EelPose *eel = &snapshot->eels.items[commentary.eel];
    snprintf(text, sizeof text, " %.*s %s ", NAME_WIDTH, eel->name, commentary.words);
    text_layer_write(layer, int_max(layer->columns - utf8_columns(text), used - 1), 0,
                     style_of_color(eel->color), text);
}

/* Draws the eels in race order, each above its traits. The top row gets the lap, the time and the
 * commentary. */
static void draw_standings(TextLayer *layer, int row, const Stage *stage, const Snapshot *snapshot,
                           int marked)
{
    draw_ranking(layer, row, stage, snapshot, marked);
    draw_headline(layer, stage, snapshot);
}

/* Draws the eel's initial in the first free cell from the middle of its back toward its tail. */
static void draw_initial(TextLayer *layer, const CellProjection *cells, const EelPose *eel,
                         const Sphere *body)
{
    for (int i = eel->sphere_count / 2; i < eel->sphere_count; i++) {
        int column = 0;
        int row = 0;
        if (label_locate(cells, body[i].centre, 1, &column, &row) &&
            text_layer_is_clear(layer, column, row, 1)) {
            text_layer_write(layer, column, row, style_on_color(eel->color),
                             (char[]){eel->name[0], 0});
            return;
        }
    }
}

/* In a small picture whole names would hide the race, so each eel shows only its initial, on its
 * back, where it covers no face. */
static void draw_labels(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot,
                        int marked, const char *tag)
{
    (void)marked, (void)tag;
    for (int i = 0; i < snapshot->eels.count; i++) {
        const EelPose *eel = &snapshot->eels.items[i];
        const Sphere *head = snapshot_eel_spheres(snapshot, i);
        const CameraKind camera = cells->view.camera.kind;
        /* At the gate the chase camera faces the eels, and their heads hide their backs. */
        const bool hidden = i == cells->view.followed_eel ||
                            (snapshot->match.countdown > 0 && layer->columns < 120);
        if (hidden && (camera == CAMERA_CHASE || camera == CAMERA_EYE))
            continue;
        if (layer->columns >= 120)
            label_draw_name(cells, layer,
                            vec3_add_scaled(head->centre, cells->projection.eye.up, head->radius),
                            style_of_color(eel->color), eel->name);
        else
            draw_initial(layer, cells, eel, head);
    }
}

void race_hud_add_results(Panel *panel, const Snapshot *snapshot, bool spacious)
{
    for (int place = 1; place <= snapshot->eels.count; place++) {
        const EelPose *eel = &snapshot->eels.items[race_hud_eel_in_place(snapshot, place)];
        char time[TEXT_SIZE] = "swimming";
        char traits[TEXT_SIZE] = "";
        if (eel->finish_ticks)
            snprintf(time, sizeof time, "%.2f s", (double)eel->finish_ticks / TICK_RATE);
        for (Trait trait = 0; spacious && trait < TRAIT_COUNT; trait++)
            if (traits_have(eel->traits, trait))
                text_append(traits, sizeof traits, "  %s", TRAITS[trait].name);
        panel_add(panel, style_of_color(eel->color), "", "%s  %-*.*s  %8s%-*s", ordinal_of(place),
                  NAME_WIDTH, NAME_WIDTH, eel->name, time, spacious ? 27 : 0, traits);
    }
}

const ModeHud HUD_RACE = {.command = "race",
                          .screen = &SCREEN_RACE,
                          .eel_count = RACER_COUNT,
                          .standings_rows = RACE_HUD_ROWS,
                          .draw_standings = draw_standings,
                          .draw_labels = draw_labels,
                          .tips = {HUNTING_TIPS}};
