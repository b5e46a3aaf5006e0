# Cooltable and Postgres, for a proxy on the same machine. Put the settings in .env: see docs/hosting.md.
name: cooltable

services:
  app:
    build: .
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      COOLTABLE_DATABASE: postgresql://cooltable@postgres/cooltable
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      COOLTABLE_PUBLIC_URL: ${COOLTABLE_PUBLIC_URL:-}
      COOLTABLE_PASSWORD: ${COOLTABLE_PASSWORD:-}
      COOLTABLE_LOG_QUOTA_MB: ${COOLTABLE_LOG_QUOTA_MB:-}
      # A proxy on the host arrives from Docker's own network. Narrow this if you publish the port more widely.
      COOLTABLE_TRUSTED_PROXIES: ${COOLTABLE_TRUSTED_PROXIES:-172.16.0.0/12,192.168.0.0/16}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - backups:/data
    # The health check is the image's own.

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: cooltable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - tables:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since on its first start Postgres answers on its socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cooltable]
      interval: 5s
      retries: 12

volumes:
  backups:
  tables:
