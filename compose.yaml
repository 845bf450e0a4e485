# POSTGRES_PASSWORD=… docker compose up --build
# The password goes into a URL, so keep it to letters and digits.
services:
  tengen:
    build: .
    restart: unless-stopped
    environment:
      TENGEN_DATABASE: postgres://tengen:${POSTGRES_PASSWORD:?choose a password for the database}@postgres/tengen
      TENGEN_ADMIN_PASSWORD: ${TENGEN_ADMIN_PASSWORD:-}
      TENGEN_PUBLIC_URL: ${TENGEN_PUBLIC_URL:-}
      TENGEN_SMTP_URL: ${TENGEN_SMTP_URL:-}
      TENGEN_MAIL_FROM: ${TENGEN_MAIL_FROM:-}
      # A reverse proxy on the host reaches the container from this network. Trusting it is safe
      # only while the port below is published on 127.0.0.1 alone.
      TENGEN_TRUSTED_PROXIES: ${TENGEN_SUBNET:-172.29.15.0/24}
    ports:
      - "127.0.0.1:8080:8080"
    # Requests in flight get 25 seconds.
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tengen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tengen"]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: ${TENGEN_SUBNET:-172.29.15.0/24}

volumes:
  postgres:
