#include "app/editor/mouse.h"

/* The smallest that is there, so that one inside another can be had. */
static Piece piece_under(const Session *session, Mouse mouse)
{
    const Furnishing *furnishing = editor_furnishing(session);
    Piece found = {0};
    float smallest = HUGE_VALF;
    for (Piece piece = furnishing_next(furnishing, found); piece.kind != PIECE_NONE;
         piece = furnishing_next(furnishing, piece)) {
        const Sphere *sphere = &furnishing_ball(furnishing, piece)->sphere;
        const float reach = sphere->radius + sight_cell_width(&session->sight, sphere->centre);
        if (sphere->radius < smallest &&
            sight_miss(&session->sight, mouse.column, mouse.row, sphere->centre) < reach) {
            smallest = sphere->radius;
            found = piece;
        }
    }
    return found;
}

static const FishPose *fish_under(const Session *session, Mouse mouse)
{
    const Moment *moment = session->tank.moment;
    const FishPose *found = NULL;
    float nearest = 1;
    for (int i = 0; i < moment->fish.count; i++) {
        const FishPose *fish = &moment->fish.items[i];
        const float reach = greater(session->tank.stage->scene.species[fish->species].length / 2,
                                    sight_cell_height(&session->sight, fish->position));
        const float miss = sight_miss(&session->sight, mouse.column, mouse.row, fish->position);
        if (miss < nearest * reach) {
            nearest = miss / reach;
            found = fish;
        }
    }
    return found;
}

static void press(Pointer *pointer, Editor *editor, const Session *session, Mouse mouse)
{
    const FishPose *fish = fish_under(session, mouse);
    editor->selection = piece_under(session, mouse);
    const Ball *ball = editor_selected(editor, session);
    *pointer = (Pointer){.down = true, .press = mouse};
    pointer->on_fish = fish && editor->selection.kind != PIECE_OBSTACLE;
    if (fish)
        pointer->fish = *fish;
    if (ball)
        pointer->start = ball->sphere.centre;
}

/* The piece keeps up with the pointer, unless its way lies nearly along the line of sight. */
static void drag(Pointer *pointer, const Editor *editor, Session *session, Mouse mouse)
{
    const Sight *sight = &session->sight;
    const Axes *eye = &sight->lens.eye;
    const float across = (float)(mouse.column - pointer->press.column);
    const float up = (float)(pointer->press.row - mouse.row);
    pointer->dragged |= across != 0 || up != 0;
    if (!pointer->dragged)
        return;
    const Vec3 way = pointer->press.secondary ? vec3_unit(vec3_level(eye->forward)) : VEC3_UP;
    const float rise = greater(vec3_dot(way, eye->up), 0.3f);
    const Vec3 beside =
        vec3_along(pointer->start, eye->right, across * sight_cell_width(sight, pointer->start));
    editor_move_to(editor, session,
                   vec3_along(beside, way, up * sight_cell_height(sight, pointer->start) / rise));
}

static void release(Pointer *pointer, Editor *editor, Session *session)
{
    if (pointer->on_fish && !pointer->dragged) {
        editor->species = pointer->fish.species;
        editor_toggle_mark(session, pointer->fish.id);
        editor_check(editor, session);
    }
    *pointer = (Pointer){0};
}

void pointer_use(Pointer *pointer, Editor *editor, Session *session, Mouse mouse)
{
    const bool wheel = mouse.deed == MOUSE_WHEEL_UP || mouse.deed == MOUSE_WHEEL_DOWN;
    if (wheel && editor_selected(editor, session))
        editor_resize(editor, session, mouse.deed == MOUSE_WHEEL_UP ? 1 : -1);
    else if (wheel)
        session_zoom_by_wheel(session, mouse);
    else if (mouse.deed == MOUSE_PRESSED)
        press(pointer, editor, session, mouse);
    else if (mouse.deed == MOUSE_DRAGGED && pointer->down)
        drag(pointer, editor, session, mouse);
    else if (mouse.deed == MOUSE_RELEASED)
        release(pointer, editor, session);
}
