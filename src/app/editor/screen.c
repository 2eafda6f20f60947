/* The editor screen: its keys and its two toolbars. It lies on top of the watch screen, which keeps
 * running. */
#include <limits.h>

#include "app/editor/mouse.h"
#include "app/ui/toolbar.h"
#include "base/text.h"
#include "draw/camera_pose.h"

enum { ROWS = 2 };

typedef struct {
    Editor editor;
    EditorMouse mouse;
} EditorScreen;

static Status open_editor(Session *session, void *self, Error *error)
{
    (void)error;
    Editor *editor = &((EditorScreen *)self)->editor;
    editor->selection = zones_next(playback_zones(&session->playback), editor->selection);
    if (camera_control_follows_eel(&session->camera))
        camera_control_cut_to(&session->camera, CAMERA_ISO);
    return STATUS_DONE;
}

static void close_editor(Session *session, void *self)
{
    (void)self;
    if (session->document->unsaved)
        session_notify(session, NOTICE_HINT, "%s saves this tank",
                       bindings_key_name(session->bindings, ACTION_SAVE).text);
}

static bool update(Session *session, void *self, double seconds)
{
    (void)seconds;
    editor_validate(&((EditorScreen *)self)->editor, session);
    return false;
}

/* Returns the axis of the tank that runs most nearly in the action's direction on screen. */
static Vec3 nudge_direction(const Session *session, Action action)
{
    const Vec3 seen = camera_basis(session->playback.stage, &session->camera.current).right;
    const Vec3 right = fabsf(seen.x) >= fabsf(seen.z) ? vec3(seen.x > 0 ? 1 : -1, 0, 0)
                                                      : vec3(0, 0, seen.z > 0 ? 1 : -1);
    const bool backward =
        action == ACTION_DIVE || action == ACTION_GO_DOWN || action == ACTION_GO_LEFT;
    const Vec3 axis = action == ACTION_CLIMB || action == ACTION_DIVE ? VEC3_UP
                      : action == ACTION_GO_UP || action == ACTION_GO_DOWN
                          ? vec3_cross(VEC3_UP, right)
                          : right;
    return vec3_scale(axis, backward ? -1 : 1);
}

static void nudge(const Editor *editor, Session *session, Action action)
{
    const Zone *zone = editor_selected(editor, session);
    const float step = ceilf(session->playback.stage->size.x / 100);
    if (zone)
        editor_move_to(
            editor, session,
            vec3_add_scaled(zone->sphere.centre, nudge_direction(session, action), step));
}

static bool on_action(Session *session, void *self, Action action)
{
    Editor *editor = &((EditorScreen *)self)->editor;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        editor_resize(editor, session, action == ACTION_RIGHT ? 1 : -1);
    else if (action_has(action, FLAG_DIRECTION))
        nudge(editor, session, action);
    else if (action == ACTION_SELECT)
        editor->selection = zones_next(playback_zones(&session->playback), editor->selection);
    else if (action == ACTION_ADD_BOWL || action == ACTION_ADD_OBSTACLE)
        editor_add(editor, session, action == ACTION_ADD_BOWL ? ZONE_BOWL : ZONE_OBSTACLE);
    else if (action == ACTION_DELETE)
        editor_delete(editor, session);
    else if (action == ACTION_SPECIES)
        editor->species =
            (editor->species + 1) % int_max(session->playback.stage->scene.species_count, 1);
    else if (action == ACTION_LUNGE || action == ACTION_ACCEPT)
        editor_move_species_to_bowl(editor, session);
    else if (action == ACTION_MARK)
        editor_select_fish(editor, session);
    else if (action == ACTION_EDIT || action == ACTION_BACK)
        session_pop(session);
    else
        return action == ACTION_GUIDES;
    return true;
}

static void add_selection(Toolbar *bar, const Editor *editor, const Session *session, bool spacious)
{
    const Zone *zone = editor_selected(editor, session);
    char label[TEXT_SIZE] = "";
    text_append(label, sizeof label, zone ? "\"%.10s\"" : "%s", zone ? zone->name : "select");
    if (zone && spacious)
        text_append(label, sizeof label, " at %.0f %.0f %.0f r %g", (double)zone->sphere.centre.x,
                    (double)zone->sphere.centre.y, (double)zone->sphere.centre.z,
                    (double)zone->sphere.radius);
    ToolbarButton *button = toolbar_add(bar, session->bindings, ACTION_SELECT, 0, label);
    if (zone)
        button->style =
            style_of_color(view_zone_color(&session->playback.stage->scene,
                                           playback_zones(&session->playback), editor->selection));
}

static void add_species(Toolbar *bar, const Editor *editor, const Session *session)
{
    const Zones *zones = playback_zones(&session->playback);
    const int home = zones->bowl_of[editor->species];
    const int next_home = editor_next_home(editor, session);
    char label[TEXT_SIZE] = "";
    text_append(label, sizeof label, "%.10s %s%.10s",
                session->playback.stage->scene.species[editor->species].name,
                home == NOT_FOUND ? "roams" : "in ",
                home == NOT_FOUND ? "" : zones->bowls[home].name);
    toolbar_add(bar, session->bindings, ACTION_SPECIES, 1, label)->style =
        home == NOT_FOUND ? BRIGHT
                          : style_of_color(view_zone_color(&session->playback.stage->scene, zones,
                                                           (ZoneId){ZONE_BOWL, home}));
    if (next_home != home)
        toolbar_add(bar, session->bindings, ACTION_LUNGE, 2,
                    next_home == NOT_FOUND ? "set free" : "move in");
    toolbar_add(bar, session->bindings, ACTION_MARK, 3,
                editor_can_mark(editor, session) ? "mark fish" : "unmark");
}

/* Adds a hint for a pair of keys, which cannot be clicked. */
static ToolbarButton *add_hint(Toolbar *bar, const Bindings *bindings, Action first, Action second,
                               int rank, const char *label)
{
    ToolbarButton *button = toolbar_add_named(bar, "", ACTION_NONE, rank, label);
    text_append(button->keys, sizeof button->keys, "%s/%s", bindings_key_name(bindings, first).text,
                bindings_key_name(bindings, second).text);
    return button;
}

static void add_commands(Toolbar *bar, const Session *session)
{
    const Bindings *bindings = session->bindings;
    ToolbarButton *move = add_hint(bar, bindings, ACTION_CLIMB, ACTION_DIVE, 4, "move");
    text_append(move->keys, sizeof move->keys, " ");
    for (Action arrow = 0; arrow < ACTION_COUNT; arrow++)
        if (action_has(arrow, FLAG_ARROW))
            text_append(move->keys, sizeof move->keys, "%s",
                        bindings_key_name(bindings, arrow).text);
    add_hint(bar, bindings, ACTION_LEFT, ACTION_RIGHT, 5, "size");
    toolbar_add(bar, bindings, ACTION_ADD_BOWL, 1, "bowl");
    toolbar_add(bar, bindings, ACTION_ADD_OBSTACLE, 1, "obstacle");
    toolbar_add(bar, bindings, ACTION_DELETE, 3, "delete");
    toolbar_add(bar, bindings, ACTION_SAVE, 1, session->document->unsaved ? "save*" : "save ")
        ->style = session->document->unsaved ? BRIGHT : PLAIN;
    toolbar_add(bar, bindings, ACTION_HELP, 0, "help");
    toolbar_add(bar, bindings, ACTION_EDIT, 2, "done");
}

/* The upper toolbar shows the selection and the species, and the lower one the commands. */
static Toolbar toolbar_of(const Editor *editor, const Session *session, int row)
{
    Toolbar bar = {0};
    if (row == 0)
        add_selection(&bar, editor, session, session->projection.columns >= 72);
    if (row == 0 && session->playback.stage->scene.species_count > 0)
        add_species(&bar, editor, session);
    if (row == 1)
        add_commands(&bar, session);
    toolbar_fit(&bar, session->projection.columns);
    return bar;
}

static void on_mouse(Session *session, void *self, Mouse mouse)
{
    EditorScreen *editing = self;
    const int row = mouse.row - session->projection.rows;
    if (mouse.action == MOUSE_PRESSED && row >= 0) {
        const Toolbar bar = toolbar_of(&editing->editor, session, row);
        session_action(session, toolbar_action_at(&bar, mouse.column));
    } else if (session->projection.rows > 0) {
        editor_mouse_event(&editing->mouse, &editing->editor, session, mouse);
    }
}

static void set_view(const Session *session, const void *self, View *view)
{
    view->gizmos = true;
    view->selection = ((const EditorScreen *)self)->editor.selection;
    if (!camera_control_follows_eel(&session->camera))
        view->followed_eel = INT_MAX; /* Or a zoomed view would drift under the mouse. */
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    for (int row = 0; row < ROWS; row++) {
        const Toolbar bar = toolbar_of(&((const EditorScreen *)self)->editor, session, row);
        toolbar_draw(&bar, layer, layer->rows - ROWS + row);
    }
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Furnish the tank");
    panel_add_keys(panel, bindings, ACTION_ADD_BOWL, ACTION_ADD_OBSTACLE,
                   "add a bowl, an obstacle");
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "select the next");
    panel_add_keys(panel, bindings, ACTION_GO_UP, ACTION_GO_RIGHT, "move it on the level");
    panel_add_keys(panel, bindings, ACTION_CLIMB, ACTION_DIVE, "raise, lower it");
    panel_add_keys(panel, bindings, ACTION_LEFT, ACTION_RIGHT, "shrink, grow it");
    panel_add_keys(panel, bindings, ACTION_DELETE, ACTION_DELETE, "delete it");
    panel_add_keys(panel, bindings, ACTION_SPECIES, ACTION_SPECIES, "take the next species");
    panel_add_keys(panel, bindings, ACTION_LUNGE, ACTION_LUNGE, "put it in the bowl, or out");
    panel_add_keys(panel, bindings, ACTION_MARK, ACTION_MARK, "show a fish's neighbours");
    if (!spacious)
        return;
    panel_add_keys(panel, bindings, ACTION_SAVE, ACTION_SAVE, "save the tank as a scene");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, PLAIN, "", "Fish keep to their bowl, and avoid obstacles.");
    panel_add(panel, CYAN, "", "Drag one to move it; right-drag for depth.");
    panel_add(panel, CYAN, "", "The wheel resizes. Click a fish to mark it,");
    panel_add(panel, CYAN, "", "or a command in the rows below.");
}

const Screen SCREEN_EDITOR = {.state_size = sizeof(EditorScreen),
                              .text_rows = ROWS,
                              .open = open_editor,
                              .close = close_editor,
                              .update = update,
                              .set_view = set_view,
                              .draw_text = draw_text,
                              .on_action = on_action,
                              .on_mouse = on_mouse,
                              .help = add_help};
