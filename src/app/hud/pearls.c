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
        label_draw(cells, layer, prop->sphere.centre, -2, prop == nearest ? CHOSEN : GOLD,
                   perk->name);
        if (cards > 1)
            draw_card(layer, margin + pitch * rank_from_left(cells, snapshot, prop), pitch - 1,
                      perk, prop == nearest);
        else if (prop == nearest)
            draw_card(layer, margin, pitch - 1, perk, true);
    }
    if (!nearest)
        return;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " Swim into one pearl within %d s ",
             (int)ceilf((1 - nearest->progress) * PEARL_CHOICE_TICKS * TICK));
    panel_draw_line(layer, 3, PLAIN, text);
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
