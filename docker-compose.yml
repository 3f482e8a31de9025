# Faanbook, PostgreSQL and, if FAANBOOK_DOMAIN is set, Caddy for HTTPS. Put the settings in a .env file
# beside this one; see docs/hosting.md. ${NAME:+text} is that text if NAME is set, and otherwise nothing.
name: faanbook

services:
  faanbook:
    build:
      context: .
      dockerfile: src/main/docker/Dockerfile
    environment:
      FAANBOOK_DB_URL: jdbc:postgresql://postgres:5432/faanbook
      FAANBOOK_DB_USER: faanbook
      FAANBOOK_DB_PASSWORD: ${FAANBOOK_DB_PASSWORD:?choose a password for the database}
      FAANBOOK_ADMIN_TOKEN: ${FAANBOOK_ADMIN_TOKEN:-}
      FAANBOOK_METRICS_TOKEN: ${FAANBOOK_METRICS_TOKEN:-}
      JAVA_OPTS: ${JAVA_OPTS:-}
      # A container cannot see the address that phones know this machine by.
      FAANBOOK_PUBLIC_URL: ${FAANBOOK_PUBLIC_URL:-http${FAANBOOK_DOMAIN:+s}://${FAANBOOK_DOMAIN:-localhost:8080}}
      # With a domain, only Caddy and this machine can reach the port, so Docker's networks are trusted
      # to say who the client is.
      QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING: "true"
      QUARKUS_HTTP_PROXY_TRUSTED_PROXIES: 127.0.0.1${FAANBOOK_DOMAIN:+,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    ports:
      - "${FAANBOOK_DOMAIN:+127.0.0.1:}8080:8080"
    volumes:
      - backups:/backups
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      # Plain bash, so that the image needs no curl.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /q/health/ready HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '
      interval: 10s
      timeout: 5s
      retries: 5
      start_period: 60s
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: faanbook
      POSTGRES_USER: faanbook
      POSTGRES_PASSWORD: ${FAANBOOK_DB_PASSWORD:?choose a password for the database}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    volumes:
      - books:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets up, the image runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=faanbook, --dbname=faanbook]
      interval: 5s
      timeout: 5s
      retries: 20
    restart: unless-stopped

  caddy:
    image: caddy:2
    # This is 1 with a domain, and 0 without.
    scale: 0${FAANBOOK_DOMAIN:+1}
    environment:
      FAANBOOK_DOMAIN: ${FAANBOOK_DOMAIN:-}
      FAANBOOK_UPSTREAM: faanbook:8080
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./hosting/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  books:
  backups:
  certificates:
