# CI has no Docker engine, so it never builds this file.
FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --system --uid 10001 gin \
    && install -d -o gin -m 700 /data
USER gin
ENV GIN_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["ginsite", "serve", "--host", "0.0.0.0"]
