/* Picks zones and fish by casting a ray through the cell under the mouse. */
#include "app/editor/mouse.h"

/* Returns the smallest zone under the mouse, so that one inside another can be picked. */
static ZoneId zone_under(const Session *session, Mouse mouse)
{
    const Zones *zones = playback_zones(&session->playback);
    ZoneId found = {0};
    float smallest = HUGE_VALF;
    for (ZoneId zone_id = zones_next(zones, found); zone_id.kind != ZONE_NONE;
         zone_id = zones_next(zones, zone_id)) {
        const Sphere *sphere = &zones_get(zones, zone_id)->sphere;
        const float reach = sphere->radius + cell_world_width(&session->projection, sphere->centre);
        if (sphere->radius < smallest && pick_ray_distance(&session->projection, mouse.column,
                                                           mouse.row, sphere->centre) < reach) {
            smallest = sphere->radius;
            found = zone_id;
        }
    }
    return found;
}

static const FishPose *fish_under(const Session *session, Mouse mouse)
{
    const Snapshot *snapshot = session->playback.snapshot;
    const FishPose *found = NULL;
    float nearest = 1;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        const float reach =
            float_max(session->playback.stage->scene.species[fish->species].length / 2,
                      cell_world_height(&session->projection, fish->position));
        const float miss =
            pick_ray_distance(&session->projection, mouse.column, mouse.row, fish->position);
        if (miss < nearest * reach) {
            nearest = miss / reach;
            found = fish;
        }
    }
    return found;
}

static void press(EditorMouse *state, Editor *editor, const Session *session, Mouse mouse)
{
    const FishPose *fish = fish_under(session, mouse);
    editor->selection = zone_under(session, mouse);
    const Zone *zone = editor_selected(editor, session);
    *state = (EditorMouse){.down = true, .press = mouse};
    state->on_fish = fish && editor->selection.kind != ZONE_OBSTACLE;
    if (fish)
        state->fish = *fish;
    if (zone)
        state->start = zone->sphere.centre;
}

/* The zone follows the mouse, but lags if it moves nearly along the line of sight. */
static void drag(EditorMouse *state, const Editor *editor, Session *session, Mouse mouse)
{
    const CellProjection *cells = &session->projection;
    const Basis *eye = &cells->projection.eye;
    const float across = (float)(mouse.column - state->press.column);
    const float up = (float)(state->press.row - mouse.row);
    state->dragged |= across != 0 || up != 0;
    if (!state->dragged)
        return;
    const Vec3 axis =
        state->press.secondary ? vec3_normalize(vec3_horizontal(eye->forward)) : VEC3_UP;
    const float rise = float_max(vec3_dot(axis, eye->up), 0.3f);
    const Vec3 beside =
        vec3_add_scaled(state->start, eye->right, across * cell_world_width(cells, state->start));
    editor_move_to(
        editor, session,
        vec3_add_scaled(beside, axis, up * cell_world_height(cells, state->start) / rise));
}

static void release(EditorMouse *state, Editor *editor, Session *session)
{
    if (state->on_fish && !state->dragged) {
        editor->species = state->fish.species;
        playback_toggle_mark(&session->playback, state->fish.id);
        editor_validate(editor, session);
    }
    *state = (EditorMouse){0};
}

void editor_mouse_event(EditorMouse *state, Editor *editor, Session *session, Mouse mouse)
{
    const bool wheel = mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN;
    if (wheel && editor_selected(editor, session))
        editor_resize(editor, session, mouse.action == MOUSE_WHEEL_UP ? 1 : -1);
    else if (wheel)
        session_zoom_by_wheel(session, mouse);
    else if (mouse.action == MOUSE_PRESSED)
        press(state, editor, session, mouse);
    else if (mouse.action == MOUSE_DRAGGED && state->down)
        drag(state, editor, session, mouse);
    else if (mouse.action == MOUSE_RELEASED)
        release(state, editor, session);
}
