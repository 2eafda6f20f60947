/* app/hud/hud.h: how a game mode is presented. Play, replay and join all draw through this table.
 *
 * Each mode in world/mode/list.h defines its HUD in src/app/hud/NAME.c. A HUD is drawn from a stage
 * and a snapshot alone, so a recording looks as the game did. */
#ifndef EELTANK_APP_HUD_HUD_H
#define EELTANK_APP_HUD_HUD_H
#include "app/hud/labels.h"
#include "app/screen/screen.h"
#include "world/mode/mode.h"

/* Text for View.title, such as "TANK 3" or "GO!". It is empty when there is none. */
typedef struct {
    char text[24];
} Title;

/* Any member may be left out. `marked` is an eel to highlight, or NOT_FOUND. */
typedef struct {
    /* A mode that the play screen cannot run names the command that does. If it has a screen of its
     * own, `play --mode` opens that. */
    const char *command;
    const Screen *screen;
    int eel_count; /* If it is not 0, the HUD can show only that many eels. */

    Title (*title)(const Snapshot *snapshot);
    /* Draws an eel's score at the left of the bottom row, and returns the first free column. The
     * default is the count of fish eaten, after the score and the length if there are lanes. */
    int (*draw_status)(TextLayer *layer, const Stage *stage, const Snapshot *snapshot, int eel);
    /* Draws text over the picture during play, such as banners. */
    void (*draw_overlay)(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot);
    /* Adds the score to the player's results. The default is the fish eaten and the time. */
    void (*add_results)(Panel *panel, const Snapshot *snapshot);

    /* A contest of several eels has standings. In a replay they replace the status line. */
    int standings_rows;
    void (*draw_standings)(TextLayer *layer, int row, const Stage *stage, const Snapshot *snapshot,
                           int marked);
    /* Names the eels in the picture. `tag` is the text for the marked one. */
    void (*draw_labels)(TextLayer *layer, const CellProjection *cells, const Snapshot *snapshot,
                        int marked, const char *tag);
    /* Draws everyone's results once a round is over, centred in a picture of `rows` rows. */
    void (*draw_scoreboard)(TextLayer *layer, int rows, const Snapshot *snapshot, int marked);

    const char *goal;      /* The end of the help's heading, after "Eat the red fish". */
    const char *tips[4];   /* With the keys, these lines of help fill a terminal of 24 rows. */
    const char *short_tip; /* This replaces them in a small terminal. */
} ModeHud;

#define HUNTING_TIPS "Shadows show where things really are.", "Fish dart away, but they soon tire."
#define COIL_TIP "Loop round a shoal to catch it all."

#define AS_DECLARATION(id, value, name) extern const ModeHud HUD_##id;
MODE_LIST(AS_DECLARATION)
#undef AS_DECLARATION

/* Both return a constant, never NULL. hud_of() gives an empty HUD if the mode's own cannot show the
 * snapshot, which may come from a file or a server. */
const ModeHud *mode_hud(Mode mode);
const ModeHud *hud_of(const Stage *stage, const Snapshot *snapshot);
Title hud_title(const Stage *stage, const Snapshot *snapshot);
/* Returns a word such as "Stung" for an event that hurts an eel, and NULL for any other. */
const char *hud_hurt_name(EventKind kind);
/* Returns the first hunter in the tank, or NULL. */
const Prop *hud_find_hunter(const Snapshot *snapshot);
#endif
