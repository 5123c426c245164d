# Caddy, two game processes, Redis and PostgreSQL. docs/hosting.md explains it.
# Put SITE_HOST and POSTGRES_PASSWORD in a file .env beside this one, and run "docker compose up -d" here.

name: wingmates-cluster

x-settings: &settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://wingmates@postgres/wingmates
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  # Only the proxy can reach the game processes.
  TRUST_PROXY: "1"
  COMPOSE_FOLDER: /compose
  # A name with no value is passed on if it is set. Compose minds its case, and the server does not.
  ADMIN_TOKEN:
  admin_token:
  CREATE_PASSWORD:
  create_password:
  Create_Password:
  Create_password:
  MAX_ROOMS:
  max_rooms:
  MAX_LOAD_PERCENT:
  max_load_percent:
  MAX_PLAYERS_PER_ADDRESS:
  max_players_per_address:
  EXEMPT_ADDRESSES:
  exempt_addresses:
  HOLD_SECONDS:
  hold_seconds:
  IDLE_SECONDS:
  idle_seconds:
  REPLAY_DAYS:
  replay_days:
  REPLAY_MEGABYTES:
  replay_megabytes:
  MAX_KEPT_ROOMS:
  max_kept_rooms:
  KEPT_MEGABYTES:
  kept_megabytes:
  DRAIN_SECONDS:
  drain_seconds:
  PUBLIC_URL:
  public_url:
  LOG_LEVEL:
  log_level:

x-game: &game
  build: ../..
  restart: unless-stopped
  # A stop takes a moment. This leaves room for a DRAIN_SECONDS of up to half an hour.
  stop_grace_period: 1810s
  volumes:
    # Lets the server find a mistyped CREATE_PASSWORD in .env.
    - .:/compose:ro
  depends_on:
    # Compose stops a service before those it depends on, so the pages stay connected until their rooms are journaled.
    proxy:
      condition: service_started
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

networks:
  default:
    # Without IPv6 here, Docker relays IPv6 players from its own address, and they all share one set of limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd77:696e:6773::/64

volumes:
  certificates:
  database:
