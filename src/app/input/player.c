/* Feeds key events to the steering, and gives its Intents to the game. */
#include "app/input/player.h"

#include "draw/camera_pose.h"

Intent player_steer(Player *player, const Stage *stage, const Snapshot *snapshot, int eel,
                    double when)
{
    const float rightward = vec3_yaw(camera_basis(stage, &player->session->camera.current).right);
    return steering_intent(&player->steering, stage, snapshot, eel, rightward, when);
}

Intent player_drive(void *context, const Stage *stage, const Snapshot *snapshot)
{
    Player *player = context;
    const Session *session = player->session;
    const double when =
        session->now - (session->playback.ticks - (double)snapshot->tick) / TICK_RATE;
    return player_steer(player, stage, snapshot, 0, when);
}

void player_take_eel(Player *player, Session *session)
{
    *player = (Player){.session = session};
    playback_set_driver(&session->playback, (Driver){player_drive, player});
}

/* With the chase or eye camera, the sides of the screen are the eel's own sides, so the arrows
 * turn, climb and dive. */
void player_key(Player *player, Action action, Key key)
{
    static const Action relative[ACTION_COUNT] = {[ACTION_GO_UP] = ACTION_CLIMB,
                                                  [ACTION_GO_DOWN] = ACTION_DIVE,
                                                  [ACTION_GO_LEFT] = ACTION_LEFT,
                                                  [ACTION_GO_RIGHT] = ACTION_RIGHT};
    if (action_has(action, FLAG_ARROW) && camera_control_follows_eel(&player->session->camera))
        action = relative[action];
    steering_key(&player->steering, action, key.phase, player->session->now);
}

void player_release_keys(Player *player)
{
    player->steering = (KeySteering){0};
}

void player_add_steering_help(Panel *panel, const Session *session)
{
    const Bindings *bindings = session->bindings;
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_RIGHT, "swim that way");
    panel_add_keys(panel, bindings, ACTION_LEFT, ACTION_RIGHT, "turn left, right");
    panel_add_keys(panel, bindings, ACTION_CLIMB, ACTION_DIVE,
                   session->playback.snapshot->match.lanes ? "go up, down a lane" : "climb, dive");
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_LUNGE, "lunge");
}
