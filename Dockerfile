# The server, with the engine compiled. docs/hosting.md says how to run it.
# BASE may be any Debian or Ubuntu whose Python is 3.11 or later.
ARG BASE=docker.io/library/debian:trixie-slim

FROM ${BASE} AS python
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*
ENV PATH=/opt/transmuta/bin:$PATH

FROM python AS build
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        gcc libc6-dev python3-dev python3-venv \
    && rm -rf /var/lib/apt/lists/* \
    && python3 -m venv /opt/transmuta
WORKDIR /source
COPY . .
# The workshop's comparisons also need "lab".
ARG EXTRAS=print,postgres
# An install that can't compile goes on as plain Python, which would pass unnoticed here.
RUN pip install --no-cache-dir -c constraints.txt ".[${EXTRAS}]" \
    && python -c "from transmuta.engine import is_compiled; assert is_compiled()"

FROM python
# A new volume takes its owner from the folder that it covers.
RUN groupadd --gid 10001 transmuta \
    && useradd --uid 10001 --gid 10001 --home-dir /data --no-create-home transmuta \
    && install -d -o transmuta -g transmuta -m 700 /data /backups
COPY --from=build /opt/transmuta /opt/transmuta
ENV TRANSMUTA_DATA=/data PORT=8727 PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8727
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD no_proxy=127.0.0.1 python -c \
        "from urllib.request import urlopen; urlopen('http://127.0.0.1:$PORT/api/health')"
CMD ["transmuta", "serve", "--host", "0.0.0.0"]
