# Any image with Python 3.11+, pip and useradd will do.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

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
COPY --from=build /opt/motamot /opt/motamot
ENV PATH=/opt/motamot/bin:$PATH MOTAMOT_DB=/data/motamot.db PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["motamot", "health"]
ENTRYPOINT ["motamot"]
CMD ["run"]
