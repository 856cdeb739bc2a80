# Each target installs what it lacks before it builds. PRESET may also be debug or asan.
PRESET ?= release
FUZZ_SECONDS ?= 600
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
BUILD := $(if $(filter release,$(PRESET)),build,build/$(PRESET))
TOOLS := build $(if $(filter asan,$(PRESET)),sanitize)
WERROR := $(if $(CI),-DMURK_WERROR=ON)
CONFIGURE := cmake --preset $(PRESET) --log-level=WARNING $(WERROR)
COMPILE := cmake --build --preset $(PRESET) --parallel $(JOBS) --target
PRODUCTS := murk murk-player murk-share hollowmere-game
PORTS ?= windows linux web
DEMO := games/hollowmere/replays/demo.replay

.PHONY: all play test test-blenders sanitize lint fuzz soak bench assets replays hashes determinism
.PHONY: compile-alone gallery players test-ports install package clean
.NOTPARALLEL:

all:
	@scripts/setup.sh $(TOOLS)
	$(CONFIGURE)
	$(COMPILE) $(PRODUCTS)

play: all
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(BUILD)/hollowmere
else
	$(BUILD)/hollowmere --replay $(DEMO) --shots $(BUILD)/demo --every 240
	@echo "There is no display, so the demo was played offscreen. Its pictures are in $(BUILD)/demo/."
endif

# CI runs the unit tests under the sanitizers instead, which takes a second build.
test:
	@scripts/setup.sh $(TOOLS) test package
	$(CONFIGURE) -DMURK_TESTS=ON
ifeq ($(if $(CI),$(PRESET)),release)
	$(COMPILE) $(PRODUCTS) hollowmere-pilot program-tests
	ctest --preset $(PRESET) --parallel $(JOBS) --label-regex program --no-tests=error
	$(MAKE) sanitize
else
	$(COMPILE) all
	ctest --preset $(PRESET) --parallel $(JOBS)
endif

# Each is installed in the build folder's share/, where murk finds it. Two are built at a time, since
# configuring and linking use only one core.
players:
	@scripts/setup.sh build ports $(filter web,$(PORTS))
	printf '%s\n' $(PORTS) | xargs -P 2 -I % sh -ec ' \
	    cmake --preset % --log-level=WARNING $(WERROR); \
	    cmake --build build/% --parallel $(JOBS); \
	    cmake --install build/% --component player --prefix $(BUILD)'

test-ports: all players
	@scripts/setup.sh test package test-ports test-web
	JOBS=$(JOBS) tests/ports/run $(BUILD)

# Not part of CI: it downloads two more Blenders, unless MURK_BLENDERS names them.
test-blenders:
	@scripts/setup.sh $(TOOLS) test
	$(CONFIGURE) -DMURK_TESTS=ON
	$(COMPILE) murk murk-player murk-share blender_tests unit_tests
	scripts/test_blenders.sh $(BUILD)

# CI goes without line numbers in its stack traces, which take long to compile.
sanitize:
	@scripts/setup.sh build test sanitize
	cmake --preset asan --log-level=WARNING $(WERROR) -DMURK_TESTS=ON $(if $(CI),-DCMAKE_CXX_FLAGS=-g0)
	cmake --build --preset asan --parallel $(JOBS) --target unit-tests
	ctest --preset asan --parallel $(JOBS) --label-regex unit --no-tests=error

lint:
	@scripts/setup.sh build test bench lint ports web
	JOBS=$(JOBS) scripts/lint.sh

compile-alone:
	@scripts/setup.sh build
	cmake --preset debug -B build/alone -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON --log-level=WARNING
	ninja --quiet -C build/alone glad
	scripts/compile_alone.py build/alone $(JOBS) $(LAYERS)

fuzz:
	@scripts/setup.sh build sanitize
	cmake --preset fuzz --log-level=WARNING
	cmake --build build/fuzz --parallel $(JOBS) --target murk-fuzz
	scripts/fuzz.sh build/fuzz $(FUZZ_SECONDS)

soak:
	@scripts/setup.sh build sanitize
	cmake --preset asan --log-level=WARNING
	cmake --build build/asan --parallel $(JOBS) --target murk
	scripts/soak.py build/asan/murk games/hollowmere games/hollowmere/replays/walkthrough.replay

bench:
	@scripts/setup.sh build bench test-web
	$(MAKE) players PORTS=web
	$(CONFIGURE) -DMURK_BENCH=ON
	$(COMPILE) murk-bench
	$(if $(DISPLAY),,xvfb-run -a -s '-screen 0 1280x960x24') $(BUILD)/bench/murk-bench

assets: all
	@scripts/setup.sh assets
	blender -b --factory-startup --python-exit-code 1 -P games/hollowmere/source/build.py
	/usr/bin/python3 games/hollowmere/source/font/build.py
	/usr/bin/python3 games/hollowmere/source/sounds/build.py
	blender -b --factory-startup --python-exit-code 1 -P templates/source/build_templates.py
	$(MAKE) replays

# The game holds its demo, so it is built again afterwards.
replays:
	@scripts/setup.sh build test
	$(CONFIGURE) -DMURK_TESTS=ON
	$(COMPILE) hollowmere-game hollowmere-pilot
	$(BUILD)/hollowmere-pilot $(BUILD)/hollowmere games/hollowmere/replays/*.route
	$(COMPILE) hollowmere-game
	templates/source/record.sh $(BUILD)
	scripts/hashes.py $(BUILD) --renew

hashes: all
	scripts/hashes.py $(BUILD) --renew

determinism: all
	@scripts/setup.sh sanitize arm
	cmake --preset release -B build/clang --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
	cmake --build build/clang --parallel $(JOBS) --target hollowmere-game
	cmake --preset arm --log-level=WARNING
	cmake --build build/arm --parallel $(JOBS)
	scripts/hashes.py $(BUILD) --packs build/clang
	scripts/hashes.py $(BUILD)
	scripts/hashes.py build/clang
	scripts/hashes.py $(BUILD) --player build/arm/murk-player --emulator 'qemu-aarch64 -L /usr/aarch64-linux-gnu'

gallery: all
	@scripts/setup.sh test
	python3 games/hollowmere/source/gallery.py $(BUILD)

install: all
	cmake --install $(BUILD) --strip --prefix '$(PREFIX)'

package: all players
	@scripts/setup.sh package
	for kind in deb tar zip; do scripts/package.sh $$kind $(BUILD) $(BUILD)/packages || exit; done

clean:
	rm -rf build
