# For GNU and BSD make alike. The two share no way to run a probe, so src/make/configure.sh
# looks the system over and writes plain rules to $(BUILD)/rules.mk, which does the work.
# It reads CC, CPPFLAGS, CFLAGS and LDFLAGS from the command line or the environment, and
# LIBRARIES: a folder that holds ncurses and the rest, in place of the system's.

BUILD = build
PREFIX ?= /usr/local

all: configure
	@$(MAKE) -s -f $(BUILD)/rules.mk all

run: all
	@./eeltank

deps:
	@sh src/make/deps.sh

check: configure
	@$(MAKE) -s -f $(BUILD)/rules.mk check

bench: configure
	@$(MAKE) -s -f $(BUILD)/rules.mk benchmarks
	@sh tests/bench/run.sh $(BUILD)

bench-raster: configure
	@$(MAKE) -s -f $(BUILD)/rules.mk $(BUILD)/bench-raster $(BUILD)/bench-frame

lint: configure
	@sh src/make/lint.sh $(BUILD)

install: all
	@sh src/make/install.sh $(BUILD) "$(DESTDIR)$(PREFIX)"

uninstall:
	@sh src/make/install.sh - "$(DESTDIR)$(PREFIX)"

dist:
	@sh src/make/dist.sh $(BUILD)

fuzz:
	@sh tests/fuzz/run.sh

clean:
	rm -rf $(BUILD) eeltank

configure:
	@sh src/make/configure.sh $(BUILD)

.NOTPARALLEL:
.PHONY: all run deps check bench bench-raster lint install uninstall dist fuzz clean configure
