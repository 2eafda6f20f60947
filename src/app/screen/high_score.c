#include "app/screen/high_score.h"

#include <string.h>
#include <time.h>

#include "format/scene/load.h"
#include "format/scene/write.h"
#include "format/score_file.h"

enum { MOST_ROWS = 5 };
/* Of the page: the box, the table's heading, a last line, the status row and a glimpse of tank. */
enum { OTHER_ROWS = 7 };

static bool is_same_scene(const Scene *a, const Scene *b)
{
    Bytes texts[2] = {{0}};
    Error none;
    const bool same = scene_write(a, NULL, &texts[0], &none) &&
                      scene_write(b, NULL, &texts[1], &none) && texts[0].count == texts[1].count &&
                      memcmp(texts[0].items, texts[1].items, (size_t)texts[0].count) == 0;
    free(texts[0].items);
    free(texts[1].items);
    return same;
}

/* It is judged by what it holds, however it came by that. How it looks makes no difference. */
static bool is_standard(const Scene *scene)
{
    Scene standard;
    Error none;
    const bool loaded = scene_load(&standard, "classic", &none);
    standard.mode = scene->mode;
    standard.seed = scene->seed;
    standard.camera = scene->camera;
    standard.light = scene->light;
    const bool same = loaded && is_same_scene(scene, &standard);
    scene_release(&standard);
    return same;
}

static Score score_of(const Session *session)
{
    const Game *game = session->playback.game;
    const Snapshot *moment = session->playback.snapshot;
    Score score = {.kind = SCORE_TIME,
                   .milliseconds = (int)(moment->match.ticks_played * 1000 / TICK_RATE),
                   .seed = game->seed};
    if (game->scene.mode == MODE_RUN) {
        score.kind = SCORE_RUN;
        score.points = int_max(moment->eels.items[0].score, 0);
        score.level = moment->match.level + 1;
    }
    score_set_name(&score, options_player_name(session->options));
    const time_t now = time(NULL);
    struct tm today = {0};
    localtime_r(&now, &today);
    strftime(score.date, sizeof score.date, "%Y-%m-%d", &today);
    return score;
}

/* A score that the shared file cannot take goes in the player's own, so that it is not lost. */
static bool add_to_own_file(const Score *score)
{
    Scores scores = {0};
    Error ignored;
    int place = 0;
    const bool saved = score_file_add(NULL, score, &scores, &place, &ignored);
    scores_release(&scores);
    return saved;
}

static void enter(HighScore *honours, Session *session)
{
    const Score score = score_of(session);
    Scores scores = {0};
    Error error;
    const bool saved =
        score_file_add(session->options->scores, &score, &scores, &honours->rank, &error);
    const bool diverted = !saved && session->options->scores && add_to_own_file(&score);
    honours->outcome = saved      ? HIGH_SCORE_SAVED
                       : diverted ? HIGH_SCORE_SAVED_PRIVATELY
                                  : HIGH_SCORE_UNSAVED;
    honours->board = leaderboard_of(&scores, score.kind, honours->rank);
    if (diverted)
        session_show_error(session, "Score saved in your own table instead: ", &error);
    else if (!saved)
        session_show_error(session, "Score not saved: ", &error);
    else if (scores.damage.text[0])
        session_show_error(session, "", &scores.damage);
    scores_release(&scores);
}

void high_score_submit(HighScore *honours, Session *session)
{
    const Scene *scene = &session->playback.game->scene;
    const Snapshot *moment = session->playback.snapshot;
    const bool won = moment->match.state == STATE_WON && snapshot_eel_leads(moment, 0);
    *honours = (HighScore){0};
    const bool run = scene->mode == MODE_RUN &&
                     (moment->match.state == STATE_LOST || moment->eels.items[0].score > 0);
    if (!run && !(scene->mode == MODE_CLASSIC && won))
        return;
    if (is_standard(scene))
        enter(honours, session);
    else
        honours->outcome = HIGH_SCORE_UNRANKED;
}

void high_score_add_to_panel(const HighScore *honours, Panel *panel, const TextLayer *page)
{
    if (honours->outcome == HIGH_SCORE_UNRANKED)
        panel_add(panel, FAINT, "", "Only the standard tank is ranked");
    if (honours->outcome == HIGH_SCORE_UNSAVED)
        panel_add(panel, RED, "", "This score could not be saved");
    if (honours->outcome == HIGH_SCORE_SAVED_PRIVATELY)
        panel_add(panel, RED, "", "Saved only in your own table");
    if (honours->outcome == HIGH_SCORE_SAVED && honours->rank == 0 && honours->board.count > 1)
        panel_add(panel, GREEN, "", "A new record!");
    if (honours->board.count > 0)
        leaderboard_add_to_panel(&honours->board, honours->rank,
                                 int_clamp(page->rows - panel->count - OTHER_ROWS, 1, MOST_ROWS),
                                 page->columns - PANEL_BOX_COLUMNS, panel);
}
