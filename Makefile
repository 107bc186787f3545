PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint eval bench model test-home-assistant

demo: $(VENV)/.base
	$(BIN)/nlu chat 查看1号机器人状态 让它去充电 给大堂安排一次深度清洁 今天还有哪些任务没完成？ 本周的清洁完成率是多少？ \
		3号机器人好像卡住了 关闭空气净化器 打开灯 书房的 再暗一点 别关灯 把阁楼的灯打开 把门锁打开 算了

test: $(VENV)/.dev
	$(BIN)/pytest -n auto

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# PUBLIC=folder adds the public sets: see docs/accuracy.md.
eval: $(VENV)/.dev
	$(BIN)/python -m eval.accuracy $(if $(PUBLIC),--public $(PUBLIC))

bench: $(VENV)/.dev
	$(BIN)/python -m eval.speed

model: $(VENV)/.dev
	$(BIN)/nlu train data/utterances/*.jsonl --site data/utterances/sites --out . --risk 0.05

test-home-assistant: $(VENV)/.dev
	tests/home_assistant/run.sh

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.base
