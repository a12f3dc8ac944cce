# The first half of a computer's image. The server appends copied.Dockerfile or compiled.Dockerfile.
ARG BASE_IMAGE=debian:trixie-slim
ARG RUST_IMAGE=rust:1.95-slim-bookworm

FROM ${BASE_IMAGE} AS system
USER root
RUN command -v chromium-headless-shell || command -v chromium || (apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell \
    fonts-dejavu-core fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    curl git jq python3 unzip zip \
    && rm -rf /var/lib/apt/lists/*)
# A new volume takes its owner from the directory that it is mounted on.
RUN mkdir -p /workspace /profile /programs && chown 1000:1000 /workspace /profile /programs
