FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --features postgres-tls

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 tengen \
    && install --directory --owner tengen /data
COPY --from=build /source/target/release/tengen /usr/local/bin/tengen
USER tengen
WORKDIR /data
VOLUME /data
ENV TENGEN_BIND=0.0.0.0:8080 TENGEN_DATABASE=/data/tengen.db
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD curl --fail --silent "http://127.0.0.1:${TENGEN_BIND##*:}/readyz" || exit 1
ENTRYPOINT ["tengen"]
CMD ["serve"]
