/* What is traced over a tank to show how it is furnished, and which fish heed which. */
#include "draw/frame.h"
#include "raster/line.h"

enum { RING_POINTS = 48 };

static const Vec3 BOND = {1, 1, 1};

typedef struct {
    Canvas *canvas;
    Vec3 color;
    float opacity;
    float width; /* in spots */
} Pen;

static Pen fainter(Pen pen, float share)
{
    pen.opacity *= share;
    pen.width = 0.9f + pen.canvas->luxury;
    return pen;
}

static void trace(const Pen *pen, const Vec3 *places, int count)
{
    Canvas *canvas = pen->canvas;
    LinePoint points[RING_POINTS + 1];
    for (int i = 0; i < count; i++)
        points[i] = (LinePoint){veil_vertex(places[i], pen->color, pen->opacity),
                                pen->width * canvas_spot(canvas, places[i])};
    line_add(&canvas->meshes[SURFACE_GUIDE], &canvas->lens, points, count);
}

static void trace_line(const Pen *pen, Vec3 from, Vec3 to)
{
    const Vec3 ends[2] = {from, to};
    trace(pen, ends, 2);
}

static void lay_out_ring(Vec3 ring[RING_POINTS + 1], const Axes *axes, float radius)
{
    for (int i = 0; i <= RING_POINTS; i++) {
        const float angle = TAU * (float)i / RING_POINTS;
        ring[i] = axes_point(axes, 0, radius * cosine(angle), radius * sine(angle));
    }
}

static void trace_outline(const Pen *pen, Vec3 centre, float radius)
{
    Vec3 ring[RING_POINTS + 1];
    const Axes axes = axes_facing(centre, lens_to_eye(&pen->canvas->lens, centre));
    lay_out_ring(ring, &axes, radius);
    trace(pen, ring, COUNT_OF(ring));
}

static void trace_level_ring(const Pen *pen, const Sphere *sphere, bool as_footprint)
{
    Vec3 ring[RING_POINTS + 1];
    const Axes level = {sphere->centre, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    lay_out_ring(ring, &level, sphere->radius);
    for (int i = 0; as_footprint && i < COUNT_OF(ring); i++)
        ring[i] = stage_ground(pen->canvas->stage, ring[i]);
    trace(pen, ring, COUNT_OF(ring));
}

/* A small picture has room for the whole of only the one that is selected. */
static void trace_piece(Canvas *canvas, Piece piece, const Sphere *sphere)
{
    const Piece selection = canvas->view->selection;
    const bool selected = piece.kind == selection.kind && piece.index == selection.index;
    const bool faint = !selected && canvas->view->medium == MEDIUM_FULL_COLOR;
    const Pen pen = {canvas,
                     view_color_of_piece(&canvas->stage->scene, &canvas->moment->furnishing, piece),
                     faint ? 0.6f : 1, (selected ? 1.5f : 0.9f) * (1 + canvas->luxury)};
    const Pen thread = fainter(pen, 0.7f);
    const Pen hint = fainter(pen, 0.45f);
    /* A ring that lay on a small obstacle would hide it. */
    const float gap =
        piece.kind == PIECE_OBSTACLE ? pen.width * canvas_spot(canvas, sphere->centre) : 0;
    trace_outline(&pen, sphere->centre, sphere->radius + gap);
    trace_line(&thread, sphere->centre, stage_ground(canvas->stage, sphere->centre));
    if (selected)
        trace_level_ring(&thread, sphere, true);
    if (piece.kind == PIECE_BOWL && (selected || canvas->luxury > 0.3f))
        trace_level_ring(&hint, sphere, false);
}

static void trace_bond(Canvas *canvas, Bond bond)
{
    const FishPose *fish = &canvas->moment->fish.items[bond.fish];
    const Pen pen = {canvas, BOND, 0.95f, 0.8f + canvas->luxury};
    const Pen thread = fainter(pen, 0.65f);
    const float length = canvas->stage->scene.species[fish->species].length;
    if (bond.neighbour == bond.fish)
        trace_outline(&pen, fish->position,
                      greater(0.7f * length, 2 * canvas_spot(canvas, fish->position)));
    else
        trace_line(&thread, fish->position, canvas->moment->fish.items[bond.neighbour].position);
}

void draw_guides(Canvas *canvas)
{
    const Moment *moment = canvas->moment;
    const Furnishing *furnishing = &moment->furnishing;
    if (!canvas->view->guides || canvas->view->medium == MEDIUM_LETTERS)
        return;
    for (Piece piece = furnishing_next(furnishing, (Piece){0}); piece.kind != PIECE_NONE;
         piece = furnishing_next(furnishing, piece))
        trace_piece(canvas, piece, &furnishing_ball(furnishing, piece)->sphere);
    for (int i = 0; i < moment->bonds.count; i++)
        trace_bond(canvas, moment->bonds.items[i]);
}
