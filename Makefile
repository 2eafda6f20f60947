# For GNU and BSD make alike. The two share no way to run a probe, so src/make/configure.sh
# looks the system over and writes plain rules to $(BUILD)/rules.mk, which does the work.
# eeltank-design(7) lists the variables that it heeds.

BUILD = build
QUIETLY_ = -s
QUIETLY_0 = -s
BY_THE_RULES = $(QUIETLY_$(V)) -f $(BUILD)/rules.mk

all: configure
	@$(MAKE) $(BY_THE_RULES) all

run: all
	@./eeltank

deps:
	@sh src/make/deps.sh $(BUILD)

check: configure
	@$(MAKE) $(BY_THE_RULES) check

bench: configure
	@$(MAKE) $(BY_THE_RULES) benchmarks
	@sh tests/bench/run.sh $(BUILD)

bench-raster: configure
	@$(MAKE) $(BY_THE_RULES) $(BUILD)/bench-raster $(BUILD)/bench-frame

lint: configure
	@sh src/make/lint.sh $(BUILD)

install: all
	@sh src/make/install.sh $(BUILD)

uninstall:
	@sh src/make/install.sh -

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
