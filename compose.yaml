# Transmuta over HTTPS, with a backup each night. docs/hosting.md has the rest.
#
#     echo DOMAIN=games.example.org > .env && docker compose up -d
#
# Every service is on the machine's own network. Through a published port, Docker can hand on all
# IPv6 visitors as one address, and they would share one visitor's limits.
name: transmuta

x-service: &service
  network_mode: host
  restart: unless-stopped
  logging:
    driver: local # which rotates
  security_opt:
    - no-new-privileges:true

x-transmuta: &transmuta
  <<: *service
  build: .
  env_file: .env
  init: true
  # After an erasure, the server may rebuild its database as it stops.
  stop_grace_period: 2m
  cap_drop:
    - ALL

services:
  server:
    <<: *transmuta
    # Only Caddy, on this machine, can reach it.
    command: transmuta serve --host 127.0.0.1 ${SERVE_OPTIONS:-}
    environment:
      TRANSMUTA_PROXIES: "1"
    volumes:
      - data:/data

  backup:
    <<: *transmuta
    command: transmuta backup /backups --keep 14 --nightly
    volumes:
      - data:/data
      - backups:/backups
    depends_on:
      server:
        condition: service_healthy
    healthcheck:
      # There is a sound backup from the last 26 hours.
      test: find /backups -name 'transmuta-*.sqlite3' -mmin -1560 | grep -q .
      interval: 1m

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN:?write DOMAIN=games.example.org in the file .env}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
