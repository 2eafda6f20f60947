/* Decides whether a game qualifies for the high score table, and saves its score. */
#include "app/screen/high_score.h"

#include <string.h>

#include "app/daily.h"
#include "app/ui/format.h"
#include "format/scene/load.h"
#include "format/scene/write.h"
#include "format/score_file.h"

enum { MAX_ROWS = 5 };
/* Rows kept for the box, the table's heading, the keys, the status line and some of the
 * picture. */
enum { OTHER_ROWS = 8 };

static bool is_same_scene(const Scene *a, const Scene *b)
{
    Bytes texts[2] = {{0}};
    Error ignored;
    const bool same = scene_write(a, NULL, &texts[0], &ignored) &&
                      scene_write(b, NULL, &texts[1], &ignored) &&
                      texts[0].count == texts[1].count &&
                      memcmp(texts[0].items, texts[1].items, (size_t)texts[0].count) == 0;
    free(texts[0].items);
    free(texts[1].items);
    return same;
}

/* Compares the scene's contents with the built-in one, wherever it came from. Settings that affect
 * only its looks are ignored. */
static bool is_standard(const Scene *scene)
{
    Scene standard;
    ModelStore models = {0};
    Error ignored;
    const char *own = mode_rules(scene->mode)->default_scene;
    const bool loaded = scene_load(&standard, &models, own ? own : "classic", &ignored);
    standard.mode = scene->mode;
    standard.seed = scene->seed;
    standard.camera = scene->camera;
    standard.light = scene->light;
    const bool same = loaded && is_same_scene(scene, &standard);
    model_store_release(&models);
    return same;
}

static Score score_of(const Session *session, int won_at)
{
    const Game *game = playback_game(&session->playback);
    const Snapshot *snapshot = session->playback.snapshot;
    Score score = score_create(SCORE_TIME, options_player_name(session->options));
    score.milliseconds = (int)(snapshot->match.ticks_played * 1000 / TICK_RATE);
    score.seed = game->seed;
    if (mode_rules(game->scene.mode)->ranking != RANKED_BY_POINTS)
        return score;
    score.kind = session->daily ? SCORE_DAILY : SCORE_RUN;
    score.points = int_max(snapshot->eels.items[0].score, 0);
    score.level = snapshot->match.level + 1;
    score.won_at = won_at;
    if (session->daily)
        memcpy(score.date, daily_date(game->seed).text, DATE_SIZE);
    return score;
}

/* A score that the shared file cannot take goes in the player's own, so that it is not lost. */
static bool add_to_own_file(const Score *score)
{
    Scores scores = {0};
    Error ignored;
    int rank = 0;
    const bool saved = score_file_add(NULL, score, &scores, &rank, &ignored);
    scores_release(&scores);
    return saved;
}

/* Compares the game, which has the last line of `scores`, with the others on its board. */
static void rank_score(HighScore *high_score, Scores *scores)
{
    const Score *score = &high_score->score;
    const ScoreTable *table = &scores->tables[score->kind];
    if (score->kind == SCORE_DAILY) {
        high_score->streak = daily_streak(scores, score->name, time(NULL));
        daily_keep_only(scores, score->seed);
        for (int rank = 0; rank < table->count; rank++)
            if (table->items[rank].line == scores->lines)
                high_score->rank = rank;
    }
    const int best = scores_personal_best(scores, score->kind, score->name, scores->lines);
    high_score->has_best = best >= 0;
    high_score->best_points = best >= 0 ? table->items[best].points : 0;
    high_score->board = leaderboard_of(scores, score->kind, high_score->rank);
}

static void save_score(HighScore *high_score, Session *session)
{
    const Score score = high_score->score;
    Scores scores = {0};
    Error error;
    const bool saved =
        score_file_add(session->options->scores, &score, &scores, &high_score->rank, &error);
    const bool diverted = !saved && session->options->scores && add_to_own_file(&score);
    high_score->outcome = saved      ? HIGH_SCORE_SAVED
                          : diverted ? HIGH_SCORE_SAVED_PRIVATELY
                                     : HIGH_SCORE_UNSAVED;
    rank_score(high_score, &scores);
    if (diverted)
        session_show_error(session, "Score saved in your own table instead: ", &error);
    else if (!saved)
        session_show_error(session, "Score not saved: ", &error);
    else if (scores.first_error.text[0])
        session_show_error(session, "", &scores.first_error);
    scores_release(&scores);
}

void high_score_submit(HighScore *high_score, Session *session, int won_at)
{
    const Scene *scene = &playback_game(&session->playback)->scene;
    const Snapshot *snapshot = session->playback.snapshot;
    const bool won = snapshot->match.state == STATE_WON && snapshot_eel_leads(snapshot, 0);
    *high_score = (HighScore){.score = score_of(session, won_at)};
    const bool scored = snapshot->match.state == STATE_LOST ||
                        (snapshot->eels.count > 0 && snapshot->eels.items[0].score > 0);
    const Ranking ranking = mode_rules(scene->mode)->ranking;
    if (!(ranking == RANKED_BY_POINTS && scored) && !(ranking == RANKED_BY_TIME && won))
        return;
    if (is_standard(scene))
        save_score(high_score, session);
    else
        high_score->outcome = HIGH_SCORE_UNRANKED;
}

static void add_comparison(const HighScore *high_score, Panel *panel)
{
    const int lead = high_score->score.points - high_score->best_points;
    const char *best = high_score->score.kind == SCORE_DAILY ? "your best today" : "your best";
    const bool record = high_score->outcome == HIGH_SCORE_SAVED && high_score->rank == 0 &&
                        high_score->board.count > 1;
    if (high_score->score.kind == SCORE_TIME || !high_score->has_best) {
        if (record)
            panel_add(panel, GREEN, "", "A new record!");
    } else if (lead > 0) {
        panel_add(panel, GREEN, "", "%d above %s!", lead, best);
    } else if (lead < 0) {
        panel_add(panel, CYAN, "", "%d short of %s", -lead, best);
    } else {
        panel_add(panel, CYAN, "", "Level with %s", best);
    }
    if (high_score->streak > 0)
        panel_add(panel, GOLD, "", "Streak: %d day%s", high_score->streak,
                  plural_suffix(high_score->streak));
}

void high_score_add_to_panel(const HighScore *high_score, Panel *panel, const TextLayer *layer)
{
    if (high_score->outcome == HIGH_SCORE_UNRANKED)
        panel_add(panel, FAINT, "", "Only the standard tank is ranked");
    if (high_score->outcome == HIGH_SCORE_UNSAVED)
        panel_add(panel, RED, "", "This score could not be saved");
    if (high_score->outcome == HIGH_SCORE_SAVED_PRIVATELY)
        panel_add(panel, RED, "", "Saved only in your own table");
    add_comparison(high_score, panel);
    if (high_score->board.count > 0)
        leaderboard_add_to_panel(&high_score->board, high_score->rank,
                                 int_clamp(layer->rows - panel->count - OTHER_ROWS, 1, MAX_ROWS),
                                 layer->columns - PANEL_BOX_COLUMNS, panel);
}
