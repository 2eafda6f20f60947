#include "app/editor/mouse.h"

/* The smallest that is there, so that one inside another can be had. */
static ZoneId piece_under(const Session *session, Mouse mouse)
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

static void press(EditorMouse *pointer, Editor *editor, const Session *session, Mouse mouse)
{
    const FishPose *fish = fish_under(session, mouse);
    editor->selection = piece_under(session, mouse);
    const Zone *zone = editor_selected(editor, session);
    *pointer = (EditorMouse){.down = true, .press = mouse};
    pointer->on_fish = fish && editor->selection.kind != ZONE_OBSTACLE;
    if (fish)
        pointer->fish = *fish;
    if (zone)
        pointer->start = zone->sphere.centre;
}

/* The piece keeps up with the pointer, unless its way lies nearly along the line of sight. */
static void drag(EditorMouse *pointer, const Editor *editor, Session *session, Mouse mouse)
{
    const CellProjection *cells = &session->projection;
    const Basis *eye = &cells->projection.eye;
    const float across = (float)(mouse.column - pointer->press.column);
    const float up = (float)(pointer->press.row - mouse.row);
    pointer->dragged |= across != 0 || up != 0;
    if (!pointer->dragged)
        return;
    const Vec3 way =
        pointer->press.secondary ? vec3_normalize(vec3_horizontal(eye->forward)) : VEC3_UP;
    const float rise = float_max(vec3_dot(way, eye->up), 0.3f);
    const Vec3 beside = vec3_add_scaled(pointer->start, eye->right,
                                        across * cell_world_width(cells, pointer->start));
    editor_move_to(
        editor, session,
        vec3_add_scaled(beside, way, up * cell_world_height(cells, pointer->start) / rise));
}

static void release(EditorMouse *pointer, Editor *editor, Session *session)
{
    if (pointer->on_fish && !pointer->dragged) {
        editor->species = pointer->fish.species;
        playback_toggle_mark(&session->playback, pointer->fish.id);
        editor_validate(editor, session);
    }
    *pointer = (EditorMouse){0};
}

void editor_mouse_event(EditorMouse *pointer, Editor *editor, Session *session, Mouse mouse)
{
    const bool wheel = mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN;
    if (wheel && editor_selected(editor, session))
        editor_resize(editor, session, mouse.action == MOUSE_WHEEL_UP ? 1 : -1);
    else if (wheel)
        session_zoom_by_wheel(session, mouse);
    else if (mouse.action == MOUSE_PRESSED)
        press(pointer, editor, session, mouse);
    else if (mouse.action == MOUSE_DRAGGED && pointer->down)
        drag(pointer, editor, session, mouse);
    else if (mouse.action == MOUSE_RELEASED)
        release(pointer, editor, session);
}
