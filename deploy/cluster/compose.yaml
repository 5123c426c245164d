# Caddy, two game processes, Redis and PostgreSQL. docs/scaling.md explains it.
# Put SITE_HOST and POSTGRES_PASSWORD in a file .env beside this one, and run "docker compose up -d" here.

name: wingmates-cluster

x-settings: &settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://wingmates@postgres/wingmates
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  # Only the proxy can reach the game processes.
  TRUST_PROXY: "1"
  DRAIN_SECONDS: "1800"
  ADMIN_TOKEN: ${ADMIN_TOKEN:-}
  CREATE_PASSWORD: ${CREATE_PASSWORD:-}
  MAX_ROOMS: ${MAX_ROOMS:-}

x-game: &game
  build: ../..
  restart: unless-stopped
  stop_grace_period: 1810s
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      SITE_HOST: ${SITE_HOST:?set the name at which players reach the game, such as games.example.com}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  game1:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${SITE_HOST}/game1

  game2:
    <<: *game
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${SITE_HOST}/game2

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # The game processes put back all that it holds, so it keeps nothing on disk.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: wingmates
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "wingmates"]
      interval: 2s
      start_period: 30s

volumes:
  certificates:
  database:
