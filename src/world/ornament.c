#include "world/ornament.h"

void ornaments_place(Stage *stage)
{
    (void)stage;
}
