PYTHON ?= python3
BIN := .venv/bin
KATA := $(BIN)/python -m dojo
COMMANDS := test why check-tests practice watch mock debug plan skip import new quiz notes list show hint peek measure compare history restore reset stats update

# A scratch random.py in this directory must not shadow the standard library.
export PYTHONSAFEPATH := 1

.DEFAULT_GOAL := help
.PHONY: help run $(COMMANDS) types torch check check-torch audit mutants bench stubs picture

help:
	@echo "For learners (K=name picks a kata)"
	@echo "  make test [K=name]       grade what you have started, or one kata or topic"
	@echo "  make why K=name          step through the failing call, and find the faulty line"
	@echo "  make run K=name C='f(1)' run your code on a custom input"
	@echo "  make check-tests K=name  count the known faults that your own tests catch"
	@echo "  make practice [K=name]   a timed attempt from a clean stub"
	@echo "  make watch [K=name]      grade on each save, untimed"
	@echo "  make mock [K=topic]      a 45-minute mock interview"
	@echo "  make debug [K=name]      find and fix the faults in given code, against the clock"
	@echo "  make plan                your study schedule; to set the date: K='--days 21'"
	@echo "  make skip K=name         mark a kata as known, so that the plan omits it"
	@echo "  make import K=directory  grade your old LeetCode or NeetCode answers"
	@echo "  make new K='name --from file.py'   turn a problem that you have solved into a kata"
	@echo "  make quiz [K=topic]      review the cards that are due"
	@echo "  make list [K=topic]      your progress; also make stats"
	@echo "  make show K=name         likewise notes, hint, peek, measure, history, restore, reset"
	@echo "  make measure K=file.py   the time and space complexity of any function"
	@echo "  make compare K='f.py::fast f.py::slow'   the smallest input on which they differ"
	@echo "  make update              get the new version, and keep your answers and progress"
	@echo "  make types               type-check your katas with mypy"
	@echo "  make torch               install PyTorch, to answer the deep learning katas in it"
	@echo "For maintainers"
	@echo "  make check               the project's tests, ruff and mypy"
	@echo "  make check-torch         install PyTorch, and run the tests and attempts that need it"
	@echo "  make audit [K=name]      check the verdict of every attempt in tests/attempts"
	@echo "  make mutants [K=name]    mutation testing: list the mutants that the drills miss"
	@echo "  make bench [K=name]      benchmark the feedback latency"
	@echo "  make stubs               generate the stubs of new or changed solutions"
	@echo "  make picture             render docs/practice.svg from the live screen"

$(COMMANDS): .venv/.runtime
	@$(KATA) $@ $(K)

run: export CALL := $(value C)
run: .venv/.runtime
	@$(KATA) run $(K) "$$CALL"

types: .venv/.types
	-@$(BIN)/python -m mypy --config-file= --check-untyped-defs $(if $(K),katas/$(K).py,katas)

torch: .venv/.runtime
	@$(INSTALL) '.[torch]' >&2

check: .venv/.dev
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "not search" --solutions --doctest-modules \
		solutions tests/drills tests/agreement tests/trainer

check-torch: .venv/.dev torch
	$(BIN)/python -m pytest -q tests/pytorch
	@$(BIN)/python -m tools.audit --torch $(K)

audit: .venv/.dev
	@$(BIN)/python -m tools.fidelity $(K)
	@$(BIN)/python -m tools.audit $(K)

mutants bench stubs picture: .venv/.dev
	@$(BIN)/python -m tools.$@ $(K)

# Expanded only when the environment is missing. $(error) stops make with a single line.
works = $(shell $(PYTHON) -I -c '$(1)' >/dev/null 2>&1 && echo yes)
TOO_OLD := Install Python 3.15 or newer, or name one: make test PYTHON=python3.15
NO_VENV := Install Python's venv module; on Debian or Ubuntu: sudo apt install python3-venv

# The major and minor version of the interpreter $(1); empty if it is missing or too old.
get_version = $(shell $(1) -I -S -c \
	'import sys; v = sys.version_info[:2]; v >= (3, 15) and print("%d.%d" % v)' 2>/dev/null)
VENV_VERSION := $(call get_version,$(BIN)/python)
# Unless the user sets PYTHON, any supported version will do.
EXPECTED_VERSION := $(if $(filter file,$(origin PYTHON)),$(VENV_VERSION),$(call get_version,$(PYTHON)))

# An environment stores the absolute paths of its directory and its interpreter, and its packages
# are installed for one minor version. It is rebuilt if any of the three has changed.
is_sound := $(shell test -n "$(VENV_VERSION)" && test "$(VENV_VERSION)" = "$(EXPECTED_VERSION)" || exit; \
	test -n "$(wildcard .venv/lib/python$(VENV_VERSION)*)" || exit; \
	for link in .venv/lib/*/site-packages/*kata_dojo.pth; do \
		test ! -e "$$link" || test "$$(cat "$$link")" -ef . || exit; \
	done; \
	{ test -e $(BIN)/pip || command -v uv >/dev/null; } && echo yes)
# One that uv made has no pip.
PIP = $(shell test -e $(BIN)/pip && echo $(BIN)/python -m pip --disable-pip-version-check || echo uv pip)
INSTALL = VIRTUAL_ENV=.venv $(PIP) install --quiet --editable

.PHONY: new-environment
new-environment:
	$(if $(call get_version,$(PYTHON)),,$(error $(TOO_OLD)))
	$(if $(call works,import venv; import ensurepip),,$(error $(NO_VENV)))
	@echo "Setting up .venv; this happens once." >&2
	@$(PYTHON) -m venv --clear .venv

.venv/.runtime: pyproject.toml $(if $(is_sound),,new-environment)
	@$(INSTALL) . >&2
	@$(BIN)/python -m compileall -q dojo solutions tests/drills
	@touch $@

# `uv sync` removes the extras, and leaves these stamp files.
.PHONY: $(if $(wildcard $(BIN)/mypy),,.venv/.types .venv/.dev)
.venv/.types .venv/.dev: .venv/.%: .venv/.runtime
	@$(INSTALL) '.[$*]' >&2
	@touch $@
