# One server, with its scores and replays in a volume. Settings come from the shell, or from a file .env beside this
# one: see docs/hosting.md.

services:
  wingmates:
    build: .
    restart: unless-stopped
    ports:
      # HOST and PORT say where the machine listens. Inside the container they are fixed.
      - "${HOST:-}${HOST:+:}${PORT:-2567}:2567"
    environment:
      PORT: "2567"
      HOST: ""
      DATA_DIR: /data
      COMPOSE_FOLDER: /compose
      # A name with no value is passed on if it is set. Compose minds its case, and the server does not.
      CREATE_PASSWORD:
      create_password:
      Create_Password:
      Create_password:
      ADMIN_TOKEN:
      admin_token:
      PUBLIC_URL:
      public_url:
      TRUST_PROXY:
      trust_proxy:
      DATABASE_URL:
      database_url:
      PGPASSWORD:
      REPLAY_MEGABYTES:
      replay_megabytes:
      MAX_KEPT_ROOMS:
      max_kept_rooms:
      KEPT_MEGABYTES:
      kept_megabytes:
      REPLAY_DAYS:
      replay_days:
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
      LOG_LEVEL:
      log_level:
      CLIENT_DIR:
      client_dir:
      REDIS_URL:
      redis_url:
      DRAIN_SECONDS:
      drain_seconds:
      PUBLIC_ADDRESS:
      public_address:
    # A stop takes a moment. This leaves room for a DRAIN_SECONDS of up to two minutes.
    stop_grace_period: 130s
    volumes:
      - data:/data
      # Lets the server find a mistyped CREATE_PASSWORD in .env. The folder is mounted, since the file may not exist.
      - .:/compose:ro

volumes:
  data:
