#include "app/session.h"

#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "draw/camera.h"

/* Beyond this many seconds between frames the machine was asleep, and the game is not caught up. */
static const double LONGEST_LEAP = 10;
static const double THIN_LINK_DELAY = 2.5, NOTICE_TIME = 4;
static const char SMEAR_WARNING[] = "Slow link: a moving camera will smear";
enum { WIN_DELAY = TICK_RATE / 2, ENCORE_DELAY = 8 * TICK_RATE };

static int32_t next_seed(const Session *session)
{
    if (session->options->seeded)
        return session->options->seed;
    Rng rng = rng_seeded((int64_t)(clock_now() * 1e6) + time(NULL), (uint32_t)getpid());
    return (int32_t)(rng_next(&rng) % 10000);
}

static Intent steer_by_helm(void *context, const Stage *stage, const Moment *moment)
{
    Session *session = context;
    const double when = session->now - (session->ticks - (double)moment->tick) / TICK_RATE;
    const float rightward = vec3_yaw(camera_axes(stage, &session->rig.camera).right);
    return helm_steer(&session->helm, stage, moment, rightward, when);
}

static void close_tank(Session *session)
{
    if (session->game) {
        painter_destroy(session->painter);
        game_destroy(session->game);
    }
}

static void open_tank(Session *session, Phase phase)
{
    close_tank(session);
    session->game = game_create(&session->scene, next_seed(session));
    session->painter = painter_create(session->game->stage, session->workers, simd_default());
    if (phase == PHASE_PLAYING)
        session->game->driver = (Driver){steer_by_helm, session};
    session->phase = phase;
    session->helping = false;
    session->helm = (Helm){0};
    session->ticks = 0;
}

Status session_begin(Session *session, const Options *options, Phase phase, Error *error)
{
    *session = (Session){.options = options, .bindings = options->bindings, .now = clock_now()};
    const Status status = game_load_scene(options, &session->scene, error);
    if (status != STATUS_DONE)
        return status;
    if (session->scene.eel.count == 0) {
        error_at(error, (Place){options->scene, 0}, "there is no eel to steer; eel.count is 0");
        return STATUS_FAILED;
    }
    session->rig.camera.kind = session->rig.goal.kind = options->camera;
    session->workers = workers_create(options->threads);
    open_tank(session, phase);
    return STATUS_DONE;
}

void session_end(Session *session)
{
    close_tank(session);
    workers_destroy(session->workers);
}

static bool is_held(const Session *session)
{
    return session->phase == PHASE_PAUSED || (session->phase == PHASE_PLAYING && session->helping);
}

bool session_is_still(const Session *session)
{
    return is_held(session) && !rig_is_moving(&session->rig);
}

const Moment *session_advance(Session *session, double now)
{
    rig_advance(&session->rig, (float)(now - session->now));
    if (!is_held(session))
        session->ticks += TICK_RATE * fmin(now - session->now, LONGEST_LEAP);
    session->now = now;
    const Moment *moment = game_at(session->game, session->ticks);

    const int64_t since_win = moment->tick - moment->ticks_played;
    if (session->phase == PHASE_PLAYING && since_win > WIN_DELAY) {
        session->phase = PHASE_WON;
        session->game->driver = (Driver){0}; /* for a lap of honour */
    } else if (session->phase == PHASE_MENU && since_win > ENCORE_DELAY && !session->helping) {
        open_tank(session, PHASE_MENU);
        moment = game_at(session->game, 0);
    }
    return moment;
}

void session_interrupt(Session *session, double now)
{
    session->now = now;
    session->helm = (Helm){0};
    if (session->phase == PHASE_PLAYING)
        session->phase = PHASE_PAUSED;
}

static void give_notice(Session *session, const char *notice)
{
    session->notice = notice;
    session->notice_until = session->now + NOTICE_TIME;
}

static bool camera_follows(const Session *session)
{
    return session->rig.goal.kind == CAMERA_CHASE || session->rig.goal.kind == CAMERA_EYE;
}

void session_watch_link(Session *session, bool thin)
{
    if (!thin || session->wide_at == 0)
        session->wide_at = session->now;
    session->thin = session->now > session->wide_at + THIN_LINK_DELAY;
    if (session->thin && !session->warned)
        give_notice(session,
                    camera_follows(session) ? SMEAR_WARNING : "Slow link: the scene is calmed");
    session->warned |= session->thin;
}

static void announce_camera(Session *session, Action action)
{
    static const char *const names[CAMERA_COUNT] = {"Isometric camera", "Chase camera", "Eel's eye",
                                                    "Free camera"};
    if (session->thin && (camera_follows(session) || action != ACTION_CAMERA))
        give_notice(session, SMEAR_WARNING);
    else if (action == ACTION_CAMERA)
        give_notice(session, names[session->rig.goal.kind]);
}

/* Behind the eel or in its head, the sides of the screen are its own. */
static Action as_seen_from_camera(const Session *session, Action action)
{
    static const Action own[] = {ACTION_CLIMB, ACTION_DIVE, ACTION_LEFT, ACTION_RIGHT};
    const bool arrow = action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT;
    return arrow && camera_follows(session) ? own[action - ACTION_GO_UP] : action;
}

static void act_in_menu(Session *session, Action action)
{
    if (action == ACTION_GO_UP || action == ACTION_CLIMB)
        session->choice = (session->choice + MENU_COUNT - 1) % MENU_COUNT;
    else if (action == ACTION_GO_DOWN || action == ACTION_DIVE)
        session->choice = (session->choice + 1) % MENU_COUNT;
    else if (action != ACTION_ACCEPT && action != ACTION_LUNGE)
        return;
    else if (session->choice == MENU_PLAY)
        open_tank(session, PHASE_PLAYING);
    else if (session->choice == MENU_HELP)
        session->helping = true;
    else
        session->phase = PHASE_OVER;
}

static void act_in_game(Session *session, Action action)
{
    const Phase phase = session->phase;
    if (action == ACTION_RESTART || (phase == PHASE_WON && action == ACTION_ACCEPT))
        open_tank(session, PHASE_PLAYING);
    else if (phase == PHASE_PLAYING && (action == ACTION_PAUSE || action == ACTION_BACK))
        session_interrupt(session, session->now);
    else if (action == ACTION_BACK)
        open_tank(session, PHASE_MENU);
    else if (phase == PHASE_PAUSED &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        session->phase = PHASE_PLAYING;
}

void session_key(Session *session, Key key)
{
    const Action action = bindings_action(&session->bindings, key.code);
    if (session->phase == PHASE_PLAYING && !session->helping)
        helm_key(&session->helm, as_seen_from_camera(session, action), key.stroke, session->now);
    if (key.stroke == STROKE_RELEASED || (key.stroke == STROKE_REPEATED && action <= ACTION_CAMERA))
        return;
    if (!session->helping && rig_act(&session->rig, session->game->stage, action)) {
        if (action == ACTION_CAMERA)
            session->helm = (Helm){0};
        announce_camera(session, action);
        return;
    }
    if (key.stroke == STROKE_REPEATED)
        return;

    if (action == ACTION_QUIT) {
        session->phase = PHASE_OVER;
    } else if (session->helping) {
        /* Keys that steer may still be repeating from before the help opened. */
        session->helping = action < ACTION_LUNGE;
    } else if (action == ACTION_HELP) {
        session->helping = true;
        session->helm = (Helm){0};
    } else if (session->phase == PHASE_MENU) {
        act_in_menu(session, action);
    } else {
        act_in_game(session, action);
    }
}
