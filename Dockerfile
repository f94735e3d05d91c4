FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && rm -rf /src \
    && useradd --system --uid 10001 soloist \
    && install -d -o soloist /data

USER soloist
ENV SOLOIST_DATA_DIR=/data PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
ENTRYPOINT ["soloist"]
CMD ["run"]
