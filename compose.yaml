# One server, with its scores and replays in a volume. Settings go in a file .env beside this one: see docs/hosting.md.

services:
  wingmates:
    build: .
    restart: unless-stopped
    ports:
      # HOST and PORT say where the machine listens. Inside the container they are fixed.
      - "${HOST:+${HOST}:}${PORT:-2567}:2567"
    env_file:
      - path: .env
        required: false
    environment:
      PORT: "2567"
      HOST: ""
      DATA_DIR: /data
      DRAIN_SECONDS: ${DRAIN_SECONDS:-120}
    # Longer than the drain, so that Docker does not kill the server while it saves.
    stop_grace_period: 130s
    volumes:
      - data:/data

volumes:
  data:
