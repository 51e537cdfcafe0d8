# Copy settings.example to .env in this folder first. docs/hosting.md has the steps.
name: netwars

x-netwars: &netwars
  image: python:3.15-slim
  entrypoint: [/app/deploy/start]
  env_file: .env
  environment:
    DATABASE_URL: postgres://netwars:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/netwars
    REDIS_URL: redis://redis/0
    NETWARS_DATA_DIR: /state/data
    # Caddy, and the gateway through which a proxy on the host arrives.
    NETWARS_TRUSTED_PROXIES: 172.28.0.0/24
  volumes:
    - ..:/app:ro
    - state:/state
  ulimits:
    nofile: 65536
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  restart: unless-stopped

services:
  web1:
    <<: *netwars
    command: [--host, 0.0.0.0]
    ports: ["127.0.0.1:8001:8000"]
  web2:
    <<: *netwars
    command: [--host, 0.0.0.0]
    ports: ["127.0.0.1:8002:8000"]
  worker:
    <<: *netwars
    command: [worker]
  beat:
    <<: *netwars
    command: [beat]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: netwars
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, netwars]
      interval: 2s
      retries: 60
    restart: unless-stopped

  redis:
    image: redis:7
    restart: unless-stopped

  caddy:
    image: caddy:2
    profiles: [https]
    environment:
      NETWARS_SITE_URL: ${NETWARS_SITE_URL:?Set it in deploy/.env}
      NETWARS_WEB_PROCESSES: web1:8000 web2:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24 }]

volumes:
  state:
  postgres:
  caddy:
