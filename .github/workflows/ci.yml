name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, whose Chromium and Firefox are ordinary packages, with the oldest Node that is supported.
    container:
      image: node:20.19-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: npm install --global npm@11
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: docker compose up --build --wait
      - run: docker compose exec -T wingmates wingmates loadtest --url http://127.0.0.1:2567 --rooms 1 --bots 2 --seconds 10
      - name: It stops cleanly
        run: |
          docker compose stop
          test "$(docker inspect --format '{{.State.ExitCode}}' "$(docker compose ps --all --quiet)")" = 0
