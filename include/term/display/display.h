/* term/display/display.h: the table of displays, which are the ways to show a picture on a
 * terminal. The cell displays (blocks, half blocks, ASCII) approximate it with characters. The
 * pixel displays (sixel, kitty) send it as an image. */
#ifndef EELTANK_TERM_DISPLAY_DISPLAY_H
#define EELTANK_TERM_DISPLAY_DISPLAY_H
#include "base/file.h"
#include "term/detect/capabilities.h"
#include "term/output/cell.h"
#include "term/output/palette.h"
#include "term/text_layer.h"

enum { STANDARD_CELL_COUNT = 80 * 24, ASCII_CELL_WIDTH = 3, ASCII_CELL_HEIGHT = 4 };

/* The format in which a display needs a frame to be rendered. */
typedef struct {
    int width, height, samples; /* `samples` is the supersampling along each side of a pixel. */
    float pixel_aspect;         /* a pixel's height divided by its width */
    int footprint_pixels;       /* how many pixels side by side blur into one on the screen */
    float lod_bias;             /* See View.lod_bias. */
    bool few_colors;            /* The picture will be quantized to a small palette. */
    bool ascii;                 /* The picture will be shown as ASCII, so text blends in with it. */
    bool static_scenery;        /* The link is slow, so whatever need not move should hold still. */
} FrameFormat;

/* The part of the terminal that a frame's picture has to fit, and the limits on it. */
typedef struct {
    const Capabilities *capabilities;
    int columns, rows; /* the picture's size in cells, from the top left */
    int window_rows;   /* the picture's rows and the rows of text below it */
    ColorDepth colors;
    bool static_scenery;
    double rate; /* the link's bytes a second; infinite where the link is no limit */
} Viewport;

/* Converts a picture to character cells, `columns` to a row. `wanted` receives one for each cell
 * that the picture covers, row by row. */
typedef void CellFitter(const Framebuffer *picture, int columns, ColorDepth colors, GlyphSet glyphs,
                        Palette *palette, WantedCell *wanted);
/* Fits Unicode half blocks, with 1 by 2 pixels to a cell. `colors` must not be COLORS_NONE. */
CellFitter half_block_fit_cells;
/* Fits the best of `glyphs` in 256 colours or more, with BLOCK_CELL_WIDTH by BLOCK_CELL_HEIGHT
 * pixels to a cell, or half as many each way. */
CellFitter blocks_fit_cells;
/* Fits ASCII characters in at most 256 colours, with ASCII_CELL_WIDTH by ASCII_CELL_HEIGHT pixels
 * to a cell. */
CellFitter ascii_fit_cells;

/* One row of the table. Only a cell display has `frame_format` and `fit_cells`. */
typedef struct {
    FrameFormat (*frame_format)(const Viewport *viewport);
    CellFitter *fit_cells;
    bool image;         /* It is a pixel display, which term/images.h drives. */
    bool needs_unicode; /* Its cells need UTF-8 and colour, and may have more colours than text. */
    bool under_text;    /* Its image lies under the text, and carries the text's backgrounds. */
} Display;

/* Returns a display's row. Every member of the row for DISPLAY_AUTO is zero. */
const Display *display_of(DisplayKind kind);
#endif
