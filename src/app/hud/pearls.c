/* Draws a card for each pearl on offer, and the list of pearls held. */
#include "app/hud/pearls.h"

#include <stdio.h>

#include "app/ui/panel.h"
#include "base/text.h"
#include "world/run/pearl_choice.h"

enum { MIN_CARD_COLUMNS = 24, MAX_CARD_COLUMNS = 32 };

static bool is_offer(const Prop *prop)
{
    return prop->kind == PROP_PERK && prop->variant >= 0 && prop->variant < PERK_COUNT;
}

/* Returns the whole seconds until the pearl can be taken, or 0 once it can. */
static int seconds_locked(const Prop *pearl)
{
    const int ticks = PEARL_GRACE_TICKS - (int)(pearl->progress * PEARL_CHOICE_TICKS + 0.5f);
    return (int_max(ticks, 0) + TICK_RATE - 1) / TICK_RATE;
}

/* A pearl that cannot be taken yet has a plain name, with a countdown. */
static void draw_label(TextLayer *layer, const CellProjection *cells, const Prop *pearl,
                       bool nearest)
{
    const int locked = seconds_locked(pearl);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, locked > 0 ? "%s in %d" : "%s", PERKS[pearl->variant].name, locked);
    label_draw_whole(cells, layer, pearl->sphere.centre, -2,
                     locked > 0 ? PLAIN
                     : nearest  ? CHOSEN
                                : GOLD,
                     text);
}

static void draw_instruction(TextLayer *layer, const Prop *pearl)
{
    char text[TEXT_SIZE];
    if (seconds_locked(pearl) > 0)
        snprintf(text, sizeof text, " Choose one: the pearls unlock in %d s ",
                 seconds_locked(pearl));
    else
        snprintf(text, sizeof text, " Swim into one pearl within %d s ",
                 (int)ceilf((1 - pearl->progress) * PEARL_CHOICE_TICKS * TICK));
    panel_draw_line(layer, 3, PLAIN, text);
}

static void draw_card(TextLayer *layer, int left, int width, const PerkInfo *perk, bool nearest)
{
    const char *const signs[] = {"", "+ ", "- "};
    const char *const lines[] = {perk->name, perk->gain, perk->cost};
    const TextStyle styles[] = {nearest ? CHOSEN : GOLD, GREEN, RED};
    for (int row = 0; row < COUNT_OF(lines); row++) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%s%.*s", signs[row], width - 2, lines[row]);
        text_layer_fill(layer, left, row, width, styles[row], " ");
        text_layer_write(layer, left + (width - utf8_columns(text)) / 2, row, styles[row], text);
    }
}

/* Returns how many of the pearls are to the left of this one on screen. */
static int rank_from_left(const CellProjection *cells, const Snapshot *snapshot, const Prop *pearl)
{
    int rank = 0;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *other = &snapshot->props.items[i];
        const float aside = vec3_dot(vec3_sub(other->sphere.centre, pearl->sphere.centre),
                                     cells->projection.eye.right);
        rank += is_offer(other) && (aside < 0 || (aside == 0 && other < pearl));
    }
    return rank;
}

void pearls_draw_offer(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot)
{
    const Vec3 head = snapshot_eel_spheres(snapshot, 0)->centre;
    const Prop *nearest = NULL;
    int count = 0;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        count += is_offer(prop);
        if (is_offer(prop) && (!nearest || vec3_distance(prop->sphere.centre, head) <
                                               vec3_distance(nearest->sphere.centre, head)))
            nearest = prop;
    }
    const int cards = count > 0 && layer->columns >= count * MIN_CARD_COLUMNS ? count : 1;
    const int pitch = int_min((layer->columns + 1) / cards, MAX_CARD_COLUMNS);
    const int margin = (layer->columns + 1 - cards * pitch) / 2;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (!is_offer(prop))
            continue;
        const PerkInfo *perk = &PERKS[prop->variant];
        draw_label(layer, cells, prop, prop == nearest);
        if (cards > 1)
            draw_card(layer, margin + pitch * rank_from_left(cells, snapshot, prop), pitch - 1,
                      perk, prop == nearest);
        else if (prop == nearest)
            draw_card(layer, margin, pitch - 1, perk, true);
    }
    if (nearest)
        draw_instruction(layer, nearest);
}

void pearls_draw_held(TextLayer *layer, int row, Perks perks)
{
    char text[TEXT_SIZE] = " pearls: ";
    for (Perk perk = 0; perk < PERK_COUNT; perk++)
        if (perks_have(perks, perk) &&
            utf8_columns(text) + utf8_columns(PERKS[perk].name) + 1 <= layer->columns)
            text_append(text, sizeof text, "%s ", PERKS[perk].name);
    if (perks != 0)
        panel_draw_line(layer, row, PLAIN, text);
}
