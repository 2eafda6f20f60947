/* format/scene/grammar.h: reads L-systems as books print them, with labels, arrows, typographic
 * signs and weights, and translates them into the plain form of world/plant/lsystem.h. */
#ifndef EELTANK_FORMAT_SCENE_GRAMMAR_H
#define EELTANK_FORMAT_SCENE_GRAMMAR_H
#include "format/text/ini.h"
#include "world/scene.h"

bool grammar_read_axiom(const Field *field, char axiom[GRAMMAR_SIZE], Error *error);
/* Appends the field's rules to those in `rules`. */
bool grammar_append_rules(const Field *field, char rules[GRAMMAR_SIZE], Error *error);
/* An IniLineReader for the lines of a [plant.NAME] section that are copied from a book, such as
 * "n=5, δ=25°", "ω : F" and "p1 : F → FF". It makes entries for the keys that they stand for. */
IniLineResult grammar_read_line(char *line, const IniEntry *place, IniEntries *entries,
                                Error *error);
#endif
