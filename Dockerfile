# See docs/deployment.md. The base needs python3 (3.11 or newer) with venv, a shell and CA certificates.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
# "models" adds the neural detectors. The clouds' libraries are always installed.
ARG EXTRAS=""
# "cpu", or "cuda" for the default build of torch, which is several GB larger.
ARG TORCH=cpu
# An index that has the CPU build of torch. Nothing else is taken from it.
ARG TORCH_INDEX_URL=""
ENV PATH=/opt/evengate/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
RUN python3 -m venv /opt/evengate

COPY constraints.txt ./
RUN case "$EXTRAS/$TORCH" in \
      /* | models/cuda) ;; \
      models/cpu) \
        pip install --no-deps ${TORCH_INDEX_URL:+--index-url "$TORCH_INDEX_URL"} "$(grep '^torch==' constraints.txt)+cpu" \
        || { echo "No CPU build of torch was found. Set TORCH_INDEX_URL to PyTorch's CPU index, or TORCH=cuda." >&2; exit 1; } ;; \
      *) echo "EXTRAS must be empty or models, and TORCH must be cpu or cuda." >&2; exit 1 ;; \
    esac

COPY pyproject.toml README.md LICENSE ./
COPY detectors detectors
COPY probes probes
COPY gateway gateway
RUN pip install --constraint constraints.txt ".[aws,azure,google${EXTRAS:+,$EXTRAS}]" && pip uninstall --yes pip setuptools

FROM ${BASE}
# Group 0 may write too, for platforms that assign their own user ids.
RUN echo 'evengate:x:10001:10001::/data:/usr/sbin/nologin' >> /etc/passwd \
    && echo 'evengate:x:10001:' >> /etc/group \
    && install -d -o 10001 -g 0 -m 0770 /data
COPY --from=build /opt/evengate /opt/evengate
ENV PATH=/opt/evengate/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    PYTHONDONTWRITEBYTECODE=1 \
    HF_HOME=/data/models \
    EVENGATE_LISTEN=0.0.0.0:8080 \
    EVENGATE_ADMIN=0.0.0.0:9464
# Only /data (the SQLite store, the key that signs bundles, and the model cache), /tmp and /dev/shm are written to.
WORKDIR /data
USER 10001:10001
EXPOSE 8080 8081 9464
ENTRYPOINT ["evengate"]
CMD ["serve"]
