#include "support/suite.h"
#include "term/images.h"

START_TEST(sixel_is_offered_only_while_an_image_can_fill_the_window)
{
    const Capabilities capabilities = {.detection = DETECTION_DONE,
                                       .sixel = true,
                                       .smooth_sixel = true,
                                       .sixel_colors = 256,
                                       .sixel_width = 1000,
                                       .sixel_height = 1000,
                                       .cell_width = 8,
                                       .cell_height = 17};
    const DisplayOptions options = {0};
    Images *images = images_create(&capabilities, &options, NULL);
    static const struct {
        int columns, rows;
        DisplayKind display;
    } cases[] = {{80, 24, DISPLAY_SIXEL},
                 {160, 48, DISPLAY_AUTO},
                 {125, 59, DISPLAY_SIXEL},
                 {80, 60, DISPLAY_AUTO}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        images_reset(images, cases[i].columns, cases[i].rows);
        ck_assert_int_eq(images_offer(images).display, cases[i].display);
    }
    images_destroy(images);
}
END_TEST

SUITE(term_images, sixel_is_offered_only_while_an_image_can_fill_the_window)
