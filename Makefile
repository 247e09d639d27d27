SHELL := bash
SOURCES := pyproject.toml scripts/setup scripts/build-messages $(wildcard taxiway_msgs/*/*)
# JAZZY=1 takes Jazzy's Python, NumPy and OpenCV, in a venv of their own.
export VENV := .venv$(if $(JAZZY),-jazzy)
export PYTHON ?= python3$(if $(JAZZY),.12)
export PINS := $(if $(JAZZY),scripts/jazzy.txt)
# On a ROS install the messages are in colcon's workspace; otherwise they are in the venv.
BIN := $(if $(ROS_DISTRO),source install/setup.bash && )$(VENV)/bin

.PHONY: demo test lint colcon wheel soak fuzz setup setup-dev model

demo: setup
	@$(BIN)/taxiway demo

# The live nodes keep real time, so they get the machine to themselves.
test: setup-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile --ignore-glob "*_nodes.py"
	$(BIN)/pytest test/test_*nodes.py

lint: setup-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

colcon: setup-dev
	scripts/check-colcon

wheel:
	scripts/check-wheel

soak: setup-dev
	$(BIN)/python test/soak.py

fuzz: setup-dev
	export FUZZ_RUNS=3000 && $(BIN)/pytest --numprocesses 2 test/test_fuzz.py

setup: $(VENV)/.setup
setup-dev: $(VENV)/.setup-dev

$(VENV)/.setup: $(SOURCES)
	@scripts/setup
	@touch $@

$(VENV)/.setup-dev: $(SOURCES)
	@scripts/setup training,dev
	@touch $@ $(VENV)/.setup

# The shipped model's recipe. DATA has airports/<code>.dat and road/: see docs/model-card.md.
TRAINING := EGLC HUEN KMLB KPAO KSEA KSFO
HELD_OUT := KBJC LOWI
MODEL := out/model
render = $(BIN)/taxiway simulate --out $(MODEL)/frames/$1 --map $(2:%=$(DATA)/airports/%.dat)
model: setup-dev
	$(if $(DATA),,$(error set DATA to a folder of airports and road frames: see docs/model-card.md))
	$(call render,train,$(TRAINING)) --frames 1200 --seed 1
	$(call render,validation,$(HELD_OUT)) --frames 60 --seed 4
	$(call render,heads,$(TRAINING)) --frames 400 --seed 5 --size 1920x1080
	$(call render,calibration,$(HELD_OUT)) --frames 500 --seed 2 --size 1920x1080
	{ echo "root: $(abspath $(DATA))/road"; cat scripts/road.yaml; } > $(MODEL)/road.yaml
	$(BIN)/taxiway import $(MODEL)/road.yaml --out $(MODEL)/road
	$(BIN)/taxiway train $(MODEL)/frames --mix $(MODEL)/road/train --out $(MODEL) $(OPTIONS) \
		--head-views 0 --note "Rendered frames of $(TRAINING) and five comma10k frames, calibrated on $(HELD_OUT)"
	$(BIN)/taxiway heads $(MODEL)/frames/{train,heads} --mix $(MODEL)/road/train \
		--model $(MODEL)/bundle --out $(MODEL)/with_heads
	$(BIN)/taxiway calibrate $(MODEL)/frames/calibration --model $(MODEL)/with_heads \
		--out $(MODEL)/calibrated
	$(BIN)/taxiway quantize $(MODEL)/frames/calibration --model $(MODEL)/calibrated \
		--out $(MODEL)/shipped
