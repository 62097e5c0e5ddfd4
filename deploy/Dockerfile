# One image for every service. From the repository's root: docker build -f deploy/Dockerfile -t touchline:0.2.0 .
# For --device cuda: add --build-arg EXTRAS=providers,torch and tag it touchline:0.2.0-cuda.
FROM python:3.11-slim AS build
ARG EXTRAS=providers
COPY . /source
RUN python -m venv /opt/touchline
RUN /opt/touchline/bin/pip install --no-cache-dir "/source[${EXTRAS}]"
RUN /opt/touchline/bin/touchline fetch-models --models /opt/touchline/models
RUN chmod -R a+rX /opt/touchline/models && mkdir /store

FROM python:3.11-slim
COPY --from=build /opt/touchline /opt/touchline
COPY --from=build --chown=10001:10001 /store /store
ENV PATH=/opt/touchline/bin:$PATH
ENV TOUCHLINE_MODELS=/opt/touchline/models
ENV TOUCHLINE_STORE=/store
ENV XDG_CACHE_HOME=/tmp/cache
USER 10001:10001
ENTRYPOINT ["touchline"]
CMD ["--help"]
