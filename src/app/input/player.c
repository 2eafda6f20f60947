#include "app/input/player.h"

Intent player_steer(Player *player, const Stage *stage, const Snapshot *moment, int eel,
                    double when)
{
    const float rightward = vec3_yaw(camera_basis(stage, &player->session->camera.current).right);
    return steering_intent(&player->steering, stage, moment, eel, rightward, when);
}

static Intent steer_by_helm(void *context, const Stage *stage, const Snapshot *moment)
{
    Player *player = context;
    const Session *session = player->session;
    const double when = session->now - (session->playback.ticks - (double)moment->tick) / TICK_RATE;
    return player_steer(player, stage, moment, 0, when);
}

void player_take_eel(Player *player, Session *session)
{
    *player = (Player){.session = session};
    session->playback.game->driver = (Driver){steer_by_helm, player};
}

/* Behind the eel or in its head, the sides of the screen are its own. */
void player_key(Player *player, Action action, Key key)
{
    static const Action own[] = {ACTION_CLIMB, ACTION_DIVE, ACTION_LEFT, ACTION_RIGHT};
    if (action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT &&
        camera_control_follows_eel(&player->session->camera))
        action = own[action - ACTION_GO_UP];
    steering_key(&player->steering, action, key.phase, player->session->now);
}

void player_release_keys(Player *player)
{
    player->steering = (KeySteering){0};
}
