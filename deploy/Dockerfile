# From the project's root: docker build -f deploy/Dockerfile -t portside .
FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source \
    && useradd --system portside && install -d -o portside -m 700 /data
COPY deploy/keep-running.sh /usr/local/bin/
USER portside
ENV PORTSIDE_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
CMD ["sh", "/usr/local/bin/keep-running.sh"]
