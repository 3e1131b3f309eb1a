# The build image needs Rust 1.95 and a C compiler. The runtime image needs a glibc at least as new as the build's.
ARG BUILD_IMAGE=rust:1.95-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin lectern && cp target/release/lectern /lectern

FROM ${RUNTIME_IMAGE}
# Debian's packages, for reading scans. Add a language's, such as tesseract-ocr-deu, or give none on another base.
ARG PACKAGES=tesseract-ocr
RUN if [ -n "$PACKAGES" ]; then \
        apt-get update && apt-get install --yes --no-install-recommends $PACKAGES && rm -r /var/lib/apt/lists; \
    fi
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /lectern /usr/local/bin/lectern
# A worker may download an encoder here, and a command may leave a note.
ENV LECTERN_HOME=/tmp/lectern
USER 65532:65532
EXPOSE 7400 7409
ENTRYPOINT ["lectern"]
