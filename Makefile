# Every target sets up what it needs, from Python 3.11 or later and make alone.
PYTHON ?= python3
BIN := .venv/bin
STUBS := .venv/stubs
# Python compiles only what is imported, once. pip would compile everything, which takes a minute.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install play site flash test test-long testable bench soak random-play test-emulated words voice hearing forecast hardware lint old-browsers types format lock clean

install: words ## Build .venv; the program is then .venv/bin/centerpiece
	$(BIN)/python -m centerpiece_host.install.toolchain micropython

play: .venv/installed ## Open the simulated prop in a browser
	$(BIN)/centerpiece play

site: .venv/installed ## Write the static web site to build/site
	$(BIN)/centerpiece site build/site

flash: .venv/installed ## Install the firmware on a Pico
	$(BIN)/centerpiece flash

# The slowest tests, which would take `make test` past five minutes. CI runs them after it.
LONG := tests/dinner/test_bot_parties.py tests/editor/test_in_a_browser.py \
	tests/heist/test_mashing.py tests/heist/test_properties.py \
	tests/inputs/test_whole_games.py tests/install/test_flash.py tests/install/test_wheel.py \
	tests/link/test_over_serial.py tests/odds/test_bots.py tests/room/test_programs.py \
	tests/saves/test_on_littlefs.py tests/site/test_playing.py tests/soak/test_short_soak.py \
	tests/testing/test_check.py tests/testing/test_kinds.py \
	tests/third_game/test_from_wheels.py tests/web/test_evening.py tests/web/test_firefox.py \
	tests/web/test_getting_in.py tests/web/test_host_page.py tests/web/test_large_text.py \
	tests/web/test_party_phones.py \
	tests/web/test_party_style.py tests/web/test_party_style_pages.py \
	tests/web/test_phone_boards.py tests/web/test_slips.py tests/web/test_television.py \
	tests/web/test_themes.py tests/web/test_voice.py tests/web/test_whole_games.py

test: testable ## Run the tests, but for the long ones
	$(BIN)/pytest -n auto --dist worksteal $(addprefix --ignore=,$(LONG))

test-long: testable ## Run the long tests
	$(BIN)/python -m tests.support.firefox
	$(BIN)/pytest -n auto --dist worksteal $(LONG)

testable: install .venv/dev
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m centerpiece_host.site.runtime
	$(BIN)/python -m centerpiece_host.install.toolchain mosquitto

bench: install .venv/dev ## Measure the firmware on an emulated RP2040, the bots and the tools
	$(BIN)/python -m bench
	$(BIN)/python -m bench.computer
ifdef EARLIER
	PYTHONPATH="$(abspath $(EARLIER))/firmware:$(abspath $(EARLIER))/host" $(BIN)/python -m bench.computer bots commands
endif
	$(BIN)/python -m bench.bots

soak: install .venv/dev .venv/soak ## Long runs on real MicroPython, and fuzzing
	$(BIN)/python -m soak

random-play: install .venv/dev ## Play at random on the emulated Pico: SEEDS=1-10 STEPS=300 JOBS=1 WIRING=full
	$(BIN)/python -m soak.random_play --seeds "$(or $(SEEDS),1-10)" --steps $(or $(STEPS),300) --jobs $(or $(JOBS),1) \
		--wiring "$(or $(WIRING),full)"

test-emulated: testable ## Run the whole games on the emulated Pico, and then the random play
	$(BIN)/python -c 'from centerpiece_host.testing.emulator import images; images.micropython()'
	$(BIN)/pytest --prop=emulator --timeout 1800 $(EMULATED)
	$(MAKE) random-play

EMULATED := tests/testing/test_prop.py tests/testing/test_whole_games.py tests/pico/test_margins.py \
	tests/pico/test_emulated.py tests/pico/test_emulator.py tests/install/test_emulated_image.py \
	tests/pico/test_runtime_emulated.py tests/voice/test_emulated.py tests/wiring/test_emulated.py

words: .venv/installed ## Compile the catalogue and our packs; with INTO=fr, start or update that language
	$(if $(INTO),$(BIN)/python -m tools.translate $(INTO))
	$(BIN)/python -m centerpiece_host.assets

forecast: words ## Let bots measure the odds and lengths that set-up shows
	$(BIN)/python -m bench.forecast

voice: .venv/voice ## Write the MP3 module's memory card to build/voice/
	$(BIN)/centerpiece voice card build/voice

hearing: voice .venv/hearing/installed ## Have Whisper listen to the card, or to SAMPLE=N of its lines
	.venv/hearing/bin/python -P bench/hearing.py build/voice --sample $(or $(SAMPLE),0)

hardware: words .venv/dev ## Generate and check the boards, case and tables; names any program it lacks
	$(BIN)/python -m hardware

lint: .venv/dev old-browsers ## Lint all Python and JavaScript
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/lint-imports --no-cache --no-logo firmware/imports.toml
	$(BIN)/python -m tools.check_words
	"$$($(BIN)/python -m centerpiece_host.install.toolchain biome)" ci --error-on-warnings

# `npm` and the linters find `node` by these.
NODE = npm="$$($(BIN)/python -m centerpiece_host.install.toolchain nodejs)" && \
	export CONDA_PREFIX="$${npm%/bin/*}" PATH="$${npm%/*}:browsers/node_modules/.bin:$$PATH" &&

old-browsers: browsers/node_modules ## Hold the pages to the oldest browsers that they must work in
	$(NODE) eslint --config browsers/eslint.config.mjs --max-warnings 0 'host/**/*.js'
	$(NODE) stylelint --config browsers/stylelint.config.mjs 'host/**/*.css'
	$(NODE) node browsers/self-check.mjs

browsers/node_modules: browsers/package-lock.json | .venv/installed
	$(NODE) npm ci --prefix browsers --ignore-scripts --no-audit --no-fund --no-update-notifier
	touch $@

types: .venv/dev $(STUBS) ## Type-check the firmware against the Pico's stubs, the host and the pages
	$(BIN)/mypy --config-file firmware/mypy.ini
	MYPYPATH=firmware $(BIN)/mypy --config-file firmware/mypy.ini --cache-dir .mypy_cache/device \
		--no-namespace-packages host/centerpiece_host/virtual_prop/device/*.py
	$(BIN)/mypy
	tsc="$$($(BIN)/python -m centerpiece_host.install.toolchain typescript)" && \
		CONDA_PREFIX="$${tsc%/bin/*}" PATH="$${tsc%/*}:$$PATH" "$$tsc"

format: .venv/dev ## Format all Python and JavaScript
	$(BIN)/ruff format
	"$$($(BIN)/python -m centerpiece_host.install.toolchain biome)" check --write

lock: .venv/dev ## Pin the dependencies that pyproject.toml names
	$(LOCK) pyproject.toml --extra fonts --group build -o requirements/run.txt
	$(LOCK) --group dev -c requirements/run.txt -o requirements/dev.txt
	$(LOCK) pyproject.toml --extra voice -c requirements/run.txt -c requirements/dev.txt -o requirements/voice.txt
	$(LOCK) --group soak -o requirements/soak.txt

LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

clean:
	rm -rf .venv build dist browsers/node_modules

.venv/installed: requirements/run.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Centerpiece needs Python 3.11 or later: try make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --no-compile -r requirements/run.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

.venv/dev .venv/soak .venv/voice: .venv/%: requirements/%.txt | .venv/installed
	$(BIN)/pip install --quiet --no-deps --no-compile -r $<
	touch $@

# PyTorch is large, and differs from one system to the next, so it lives apart too.
.venv/hearing/installed: requirements/hearing.txt | .venv/installed
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

# The stubs shadow the standard library, so they live apart from everything else.
$(STUBS): requirements/stubs.txt | .venv/installed
	rm -rf $@
	$(BIN)/pip install --quiet --no-deps --no-compile --target $@ -r requirements/stubs.txt
