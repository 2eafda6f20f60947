#include "support/suite.h"
#include "term/output/palette.h"

static Palette palette;

START_TEST(sand_stays_sandy_and_water_blue_in_256_colours)
{
    for (int level = 100; level <= 220; level += 4) {
        const Pixel sand = palette_color_of(
            palette_256(&palette, pixel_of(level, level * 92 / 100, level * 62 / 100)));
        ck_assert_msg(pixel_green(sand) > pixel_blue(sand) && pixel_red(sand) >= pixel_green(sand),
                      "sand of %d is %06x", level, (unsigned)sand);
        const Pixel water =
            palette_color_of(palette_256(&palette, pixel_of(3, level / 8, level * 6 / 10)));
        ck_assert_msg(pixel_red(water) == 0 && pixel_blue(water) > pixel_green(water),
                      "water of %d is %06x", level, (unsigned)water);
    }
}
END_TEST

SUITE(term_output_palette, sand_stays_sandy_and_water_blue_in_256_colours)
