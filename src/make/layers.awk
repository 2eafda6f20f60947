# Holds each folder's includes to the directions of eeltank-design(7), and forbids what would
# make a seed give other bytes on another machine.
BEGIN {
    stage = "world/(stage|snapshot|scene|shot|mode/(mode|run_themes)|coil/[a-z_]+|zones|terrain/(terrain|biome)|plant/turtle|model/(model|ornament|texture_budget)|prop/hazard_types|race/(track|traits))\\.h"
    allowed["base"] = "^base/"
    allowed["raster"] = "^(base|raster)/"
    allowed["world"] = "^(base|world)/"
    allowed["draw"] = "^((base|raster|draw)/|" stage ")"
    allowed["term"] = "^((base|term)/|raster/framebuffer\\.h)"
    allowed["format"] = "^((base|world|format)/|raster/framebuffer\\.h)"
    allowed["sound"] = "^((base|sound)/|" stage ")"
    allowed["net"] = "^(base|world|format|net)/"
    allowed["app"] = "."
    owner["<curses.h>"] = owner["<term.h>"] = "term"
    owner["<sys/socket.h>"] = "net"
    owner["<png.h>"] = owner["<isa-l/igzip_lib.h>"] = "format"
}

function fail(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

FNR == 1 {
    split(FILENAME, path, "/")
    layer = path[2]
    if (!(layer in allowed))
        fail("no layer is called " layer)
}

# A header with no folder is private, and lies beside the file that includes it.
/^#include ".*\// && substr($2, 2) !~ allowed[layer] { fail(layer " may not include " $2) }
/^#include </ && ($2 in owner) && owner[$2] != layer { fail("only " owner[$2] " knows " $2) }
layer ~ /^(raster|world|draw)$/ && /base\/clock\.h|<time\.h>/ { fail(layer " may not ask the time") }
/[^a-z_](a?(sin|cos|tan|tan2)|exp|log|pow|hypot|cbrt|fma|rand)f?\(/ {
    fail("C libraries differ on this function; see base/maths.h")
}

END { exit failed }
