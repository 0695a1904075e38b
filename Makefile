# Needs only Python 3.11+, git and make. Without uv on the PATH, it is installed in .uv/.
PYTHON ?= python3
UV ?= $(or $(shell command -v uv),.uv/bin/uv)
RUN = $(UV) run --locked --quiet
# Some images set it, and each process would then compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test check check-wheel lexicon pictures

run: | $(UV)
	@$(RUN) motamot

test: | $(UV)
	$(RUN) pytest -n auto --dist worksteal

check: | $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports

# make check-wheel WHEEL_PYTHON=3.11 RESOLUTION=lowest-direct tries the oldest versions that are admitted.
WHEEL_PYTHON ?= .venv
RESOLUTION ?= highest
check-wheel: | $(UV)
	$(RUN) python -m tools.check_wheel $(abspath $(UV)) "$(WHEEL_PYTHON)" $(RESOLUTION)

# Downloads the pinned sources, so it also needs apt-get, dpkg-deb and npm.
lexicon: | $(UV)
	$(RUN) --with pip python -m tools.lexicon.build
	$(RUN) --with pip python -m tools.letter_model
	$(RUN) python -m tools.openers
	$(RUN) python -m tools.typical

pictures: | $(UV)
	$(RUN) --group pictures python -m tools.readme_pictures

# make bench-wordle runs tools/bench/wordle.py, and so on. ARGS are passed to it.
bench-%: | $(UV)
	$(RUN) --group bench python -m tools.bench.$(subst -,_,$*) $(ARGS)

# Some systems ship Python without venv's pip, and others without a pip of their own.
.uv/bin/uv:
	$(PYTHON) -m pip install --quiet --target .uv uv 2>/dev/null \
	  || { $(PYTHON) -m venv --clear .uv && .uv/bin/pip install --quiet uv; }
