FROM python:3.12-slim

# Tesseract reads screenshots.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends tesseract-ocr tesseract-ocr-eng \
    && rm -r /var/lib/apt/lists/*

COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY knowledge /src/knowledge
COPY migrations /src/migrations

# OpenShift runs a container under an arbitrary user id in group 0, so that group owns what is written.
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && install -d -g 0 -m 775 /data /etc/knownbug

# The public sources are synced unless a configuration is mounted as /etc/knownbug/config.toml.
ENV HOME=/data \
    KNOWNBUG_DB=/data/knownbug.db \
    XDG_CONFIG_HOME=/etc \
    KNOWNBUG_PUBLIC_SOURCES=1 \
    PORT=8080

USER 1001:0
WORKDIR /data
VOLUME /data
EXPOSE 8080

ENTRYPOINT ["knownbug"]
CMD ["serve"]
