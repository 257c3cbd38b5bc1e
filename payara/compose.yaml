# From the project's root, after ./run package:  docker compose --env-file .env -f payara/compose.yaml up
name: citegate

services:
  citegate:
    build:
      context: ..
      dockerfile: payara/Dockerfile
    env_file: ../.env
    environment:
      BACKEND_HOST: 0.0.0.0
      PORT: 8080
      DATA_DIR: /var/lib/citegate/data
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-8080}}
      DB_URL: jdbc:postgresql://postgres:5432/citegate
      DB_USER: citegate
      DB_PASSWORD: ${DB_PASSWORD:?Set DB_PASSWORD in .env}
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    volumes:
      - citegate:/var/lib/citegate
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than a job and its settlement, so that sales in flight finish.
    stop_grace_period: 5m
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_DB: citegate
      POSTGRES_USER: citegate
      POSTGRES_PASSWORD: ${DB_PASSWORD:?Set DB_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=citegate]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  citegate:
  postgres:
