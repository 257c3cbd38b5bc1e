# Build from the project's root, after ./run package:  docker build -f payara/Dockerfile .
FROM eclipse-temurin:25-jre

RUN useradd --system --uid 10001 --home-dir /var/lib/citegate --create-home citegate
RUN --mount=type=bind,source=target,target=/build \
    mkdir /opt/citegate && tar -xzf /build/citegate-*.tar.gz --strip-components=1 -C /opt/citegate

USER 10001
# Every interface of the container; what the host exposes is decided where the port is published.
ENV BACKEND_HOST=0.0.0.0 PORT=8080 DATA_DIR=/var/lib/citegate/data MODEL_DIR=/var/lib/citegate/models
VOLUME /var/lib/citegate
EXPOSE 8080

# The image has no curl. The first start downloads the models, hence the long grace.
HEALTHCHECK --interval=15s --timeout=5s --start-period=15m \
    CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$PORT && printf 'GET /health HTTP/1.1\\r\\nHost: localhost\\r\\nConnection: close\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]

ENTRYPOINT ["/opt/citegate/run"]
CMD ["serve"]
