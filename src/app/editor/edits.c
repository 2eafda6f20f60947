#include "app/editor/edits.h"

#include <string.h>

enum { MARKS_BY_KEY = 3, PLACES_TRIED = 5 };

static const float LEAST_RADIUS = 0.5f;

const Zones *editor_zones(const Session *session)
{
    return &session->playback.game->world->zones;
}

const Zone *editor_selected(const Editor *editor, const Session *session)
{
    return zones_get(editor_zones(session), editor->selection);
}

void editor_validate(Editor *editor, const Session *session)
{
    if (!editor_selected(editor, session))
        editor->selection = (ZoneId){0};
    if (editor->species >= session->playback.stage->scene.species_count)
        editor->species = 0;
}

static void furnish(Session *session, const Zones *furnishing)
{
    document_set_zones(session->document, furnishing);
    world_set_zones(session->playback.game->world, furnishing);
    playback_refresh(&session->playback);
}

static float room_around(const Zones *furnishing, Vec3 point)
{
    float room = HUGE_VALF;
    for (ZoneId piece = zones_next(furnishing, (ZoneId){0}); piece.kind != ZONE_NONE;
         piece = zones_next(furnishing, piece))
        room = float_min(room, vec3_distance(point, zones_get(furnishing, piece)->sphere.centre));
    return room;
}

/* Along the middle of the tank, from the centre outward. */
static Vec3 roomiest_place(const Zones *furnishing, Vec3 size)
{
    static const float shares[PLACES_TRIED] = {0.5f, 0.65f, 0.35f, 0.8f, 0.2f};
    Vec3 best = {0};
    for (int i = 0; i < PLACES_TRIED; i++) {
        const Vec3 place =
            vec3(floorf(shares[i] * size.x), floorf(0.55f * size.y), floorf(0.5f * size.z));
        if (i == 0 || room_around(furnishing, place) > room_around(furnishing, best))
            best = place;
    }
    return best;
}

void editor_add(Editor *editor, Session *session, ZoneKind kind)
{
    Zones furnishing = *editor_zones(session);
    const Vec3 size = session->playback.stage->size;
    const float span = float_min(size.y, float_min(size.x, size.z));
    const Sphere sphere = {roomiest_place(&furnishing, size),
                           ceilf(span / (kind == ZONE_BOWL ? 4.0f : 10.0f))};
    const ZoneId piece = zones_add(&furnishing, kind, sphere);
    if (piece.kind == ZONE_NONE) {
        session_notify(session, RED, "The limit is %d %s", MAX_ZONES,
                       kind == ZONE_BOWL ? "bowls" : "obstacles");
        return;
    }
    editor->selection = piece;
    furnish(session, &furnishing);
}

void editor_delete(Editor *editor, Session *session)
{
    if (!editor_selected(editor, session))
        return;
    Zones furnishing = *editor_zones(session);
    zones_remove(&furnishing, editor->selection);
    editor->selection = (ZoneId){0};
    furnish(session, &furnishing);
}

static void reshape(const Editor *editor, Session *session, Vec3 centre, float radius)
{
    Zones furnishing = *editor_zones(session);
    zones_set_sphere(&furnishing, editor->selection, (Sphere){centre, radius});
    furnish(session, &furnishing);
}

static float in_tenths(float value, float low, float high)
{
    return floorf(10 * clamp(value, low, high) + 0.5f) / 10;
}

void editor_move_to(const Editor *editor, Session *session, Vec3 centre)
{
    const Stage *stage = session->playback.stage;
    const Zone *ball = editor_selected(editor, session);
    if (ball)
        reshape(editor, session,
                vec3(in_tenths(centre.x, 0, stage->size.x),
                     in_tenths(centre.y, 0, floorf(stage->surface)),
                     in_tenths(centre.z, 0, stage->size.z)),
                ball->sphere.radius);
}

void editor_resize(const Editor *editor, Session *session, float way)
{
    const Zone *ball = editor_selected(editor, session);
    if (!ball)
        return;
    const Vec3 tank = session->playback.stage->size;
    const float most = editor->selection.kind == ZONE_BOWL ? floorf(vec3_length(tank) / 2)
                                                           : zones_max_obstacle_radius(tank);
    const float radius = ball->sphere.radius;
    const float step = radius + way / 4 < 8 ? 0.5f : 1;
    reshape(editor, session, ball->sphere.centre,
            in_tenths(radius + way * step, LEAST_RADIUS, float_max(most, radius)));
}

int editor_next_home(const Editor *editor, const Session *session)
{
    const ZoneId selection = editor->selection;
    const int home = editor_zones(session)->bowl_of[editor->species];
    return selection.kind == ZONE_BOWL && selection.index != home ? selection.index : NOT_FOUND;
}

void editor_assign(const Editor *editor, Session *session)
{
    Zones furnishing = *editor_zones(session);
    const int home = editor_next_home(editor, session);
    if (session->playback.stage->scene.species_count == 0 ||
        home == furnishing.bowl_of[editor->species])
        return;
    furnishing.bowl_of[editor->species] = home;
    furnish(session, &furnishing);
}

static int place_among_chosen(const World *world, int id)
{
    for (int i = 0; i < world->selected_count; i++)
        if (world->selected_fish[i] == id)
            return i;
    return NOT_FOUND;
}

/* When there are too many, the oldest mark gives way. */
void editor_toggle_mark(Session *session, int id)
{
    World *world = session->playback.game->world;
    const int place = place_among_chosen(world, id);
    if (place != NOT_FOUND || world->selected_count == MAX_SELECTED_FISH) {
        const int gone = int_max(place, 0);
        memmove(&world->selected_fish[gone], &world->selected_fish[gone + 1],
                (size_t)(--world->selected_count - gone) * sizeof *world->selected_fish);
    }
    if (place == NOT_FOUND)
        world->selected_fish[world->selected_count++] = id;
    playback_refresh(&session->playback);
}

/* Returns how many of the species are marked, or are not, and the id of the first of those. */
static int count_fish(const Editor *editor, const Session *session, bool marked, int *first)
{
    const Snapshot *moment = session->playback.snapshot;
    int count = 0;
    for (int i = 0; i < moment->fish.count; i++) {
        const FishPose *fish = &moment->fish.items[i];
        if (fish->species == editor->species &&
            (place_among_chosen(session->playback.game->world, fish->id) != NOT_FOUND) == marked &&
            count++ == 0)
            *first = fish->id;
    }
    return count;
}

bool editor_can_mark(const Editor *editor, const Session *session)
{
    int id = 0;
    const int marked = count_fish(editor, session, true, &id);
    return marked == 0 || (marked < MARKS_BY_KEY && count_fish(editor, session, false, &id) > 0);
}

void editor_mark(const Editor *editor, Session *session)
{
    int id = 0;
    if (!editor_can_mark(editor, session))
        while (count_fish(editor, session, true, &id) > 0)
            editor_toggle_mark(session, id);
    else if (count_fish(editor, session, false, &id) > 0)
        editor_toggle_mark(session, id);
}
