# Any image of Debian 12 or later with Python 3.11+ will do.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

# Before 3.51.3, SQLite can corrupt a database that two processes write to (sqlite.org/wal.html#walresetbug).
# Debian 12 and 13 have an older one, so that of Debian 14 is built from its signed source.
FROM ${BASE} AS sqlite
WORKDIR /src
RUN echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian forky main" \
        > /etc/apt/sources.list.d/sqlite.list \
    && apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev make xz-utils \
    && apt-get source --download-only sqlite3 \
    && tar --extract --strip-components=1 --file sqlite3_*.orig.tar.xz \
    && ./configure --disable-tcl --soname=legacy CFLAGS=-O2 \
    && make libsqlite3.so

FROM ${BASE} AS build
RUN python -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/motamot UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /src
# The dependencies first, so that a change to the code does not download them again.
COPY pyproject.toml uv.lock ./
RUN /opt/uv/bin/uv sync --locked --no-dev --no-install-project
COPY . .
RUN /opt/uv/bin/uv sync --locked --no-dev --no-editable

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin motamot \
    && install -d -o motamot -g motamot -m 0700 /data
COPY --from=sqlite /src/libsqlite3.so /opt/sqlite/libsqlite3.so.0
ENV LD_LIBRARY_PATH=/opt/sqlite
RUN python -c "import sqlite3; assert sqlite3.sqlite_version_info >= (3, 51, 3), sqlite3.sqlite_version"
COPY --from=build /opt/motamot /opt/motamot
ENV PATH=/opt/motamot/bin:$PATH MOTAMOT_DB=/data/motamot.db PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["motamot", "health"]
ENTRYPOINT ["motamot"]
CMD ["run"]
