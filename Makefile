# make run     analyse the sample, or VIDEO="a.mp4 b.mp4" with MATCH=match.toml, into OUT
# make up      start the review desk and every service, and get Redis if there is none
# make test    lint, check types and run the tests
# make check-deploy  check the protos, the image's steps, the manifests, the compose file and the alerts
# make chaos   kill and pause services in ROUNDS matches (200), and compare each with `analyse`
# make bench   run every benchmark, or BENCH=name; QUICK=1 for the short form
# make protos  regenerate the Python code from protos/

PYTHON ?= python3
BIN := .venv/bin
OUT ?= out
ifndef VIDEO
VIDEO := samples/rendered.mp4
MATCH ?= samples/rendered.toml
endif
# A name with spaces is one video if that file exists; otherwise VIDEO is a list.
export VIDEO MATCH OUT
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: run up test lint check-deploy chaos bench protos tools chromium

run: .venv/.run
	@$(BIN)/touchline fetch-models || echo "Going on without the models for hands and faces."
	@if [ -e "$$VIDEO" ]; then set -- "$$VIDEO"; else set -- $$VIDEO; fi; \
	$(BIN)/touchline analyse "$$@" $${MATCH:+--match "$$MATCH"} --out "$$OUT"

up: .venv/.run
	@command -v redis-server >/dev/null || $(GET_REDIS)
	@$(BIN)/touchline fetch-models || echo "Going on without the models for hands and faces."
	$(BIN)/touchline up

test: lint tools chromium
	$(BIN)/touchline fetch-models
	$(BIN)/pytest -n 2 --dist loadfile --durations 10

check-deploy: .venv/.test tools
	$(BIN)/pytest deploy/checks

chaos: .venv/.test tools
	$(BIN)/touchline fetch-models
	$(BIN)/python -m tests.chaos $(or $(ROUNDS),200)

# mypy cannot follow setuptools' mapping of folders, so it checks links laid out as the installed package.
lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@rm -rf build/typed && mkdir -p build/typed/touchline
	@ln -s $(addprefix ../../../,$(wildcard protos/touchline/*.py) protos/touchline/v1 cli services shared) build/typed/touchline
	@ln -s $(addprefix ../../,simulator training benchmarks) build/typed
	cd build/typed && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache \
		-p touchline -p simulator -p training -p benchmarks
	cd build/typed && ../../$(BIN)/lint-imports --no-cache ../../pyproject.toml

# The speed benchmark's ByteTrack asks for a second OpenCV, so it is installed without what it depends on.
bench: .venv/.test tools chromium
	$(BIN)/pip install --quiet --disable-pip-version-check supervision rich
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps "trackers>=2.6"
	$(BIN)/touchline fetch-models
	$(BIN)/python -m benchmarks $(BENCH) $(if $(QUICK),--quick)

protos: .venv/.test
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -Iprotos --python_out=protos --mypy_out=protos protos/touchline/v1/*.proto
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -Iprotos --grpc_python_out=protos --mypy_grpc_out=protos \
		$$(grep -l "^service" protos/touchline/v1/*.proto)

APT := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq

# Debian's package would also start a server of its own, so it is the last choice.
GET_REDIS = if command -v micromamba >/dev/null; then \
	micromamba $(if $(wildcard .tools/conda-meta),install,create) -qy -p "$(CURDIR)/.tools" -c conda-forge redis-server; \
	elif command -v brew >/dev/null; then brew install redis; \
	else $(APT) update && $(APT) install -y redis-server; fi

# The real servers that tests run against. Each is installed into .tools unless it is on PATH already.
FROM_CONDA := redis-server:redis-server mediamtx:mediamtx weed:seaweedfs grpcurl:grpcurl buf:buf etcd:etcd \
	kube-apiserver:kubernetes-server kubectl:kubernetes-client kustomize:kustomize docker-compose:docker-compose

tools:
	@wanted=$$(for tool in $(FROM_CONDA); do command -v $${tool%:*} >/dev/null || echo $${tool#*:}; done); \
	[ -z "$$wanted" ] || { command -v micromamba >/dev/null || { echo "Install micromamba, or:" $$wanted; exit 1; }; \
	micromamba $(if $(wildcard .tools/conda-meta),install,create) -qy -p "$(CURDIR)/.tools" -c conda-forge $$wanted; }
	@command -v strace >/dev/null || { $(APT) update && $(APT) install -y strace; }
	@command -v promtool >/dev/null || { $(APT) update && mkdir -p .tools/bin .tools/debian && cd .tools/debian \
	&& apt-get -qq download prometheus $$(apt-cache search -n '^promtool$$' | cut -d' ' -f1) \
	&& for deb in *.deb; do dpkg -x $$deb .; done && mv -f usr/bin/prometheus usr/bin/promtool ../bin; }

chromium:
	@command -v chromium chromium-browser google-chrome >/dev/null || { $(APT) update && $(APT) install -y chromium; }

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.test: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[test,train]"
	@# Its own dependencies would put a second OpenCV over ours.
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps sn-trackeval==0.4.0 tabulate
	@touch $@ .venv/.run
