#include "app/input/player.h"

Intent player_steer(Player *player, const Stage *stage, const Moment *moment, int eel, double when)
{
    const float rightward = vec3_yaw(camera_axes(stage, &player->session->rig.camera).right);
    return helm_steer(&player->helm, stage, moment, eel, rightward, when);
}

static Intent steer_by_helm(void *context, const Stage *stage, const Moment *moment)
{
    Player *player = context;
    const Session *session = player->session;
    const double when = session->now - (session->tank.ticks - (double)moment->tick) / TICK_RATE;
    return player_steer(player, stage, moment, 0, when);
}

void player_take_eel(Player *player, Session *session)
{
    *player = (Player){.session = session};
    session->tank.game->driver = (Driver){steer_by_helm, player};
}

/* Behind the eel or in its head, the sides of the screen are its own. */
void player_hear(Player *player, Action action, Key key)
{
    static const Action own[] = {ACTION_CLIMB, ACTION_DIVE, ACTION_LEFT, ACTION_RIGHT};
    if (action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT && rig_follows(&player->session->rig))
        action = own[action - ACTION_GO_UP];
    helm_key(&player->helm, action, key.stroke, player->session->now);
}

void player_let_go(Player *player)
{
    player->helm = (Helm){0};
}
