# docs/deployment.md explains the profiles. A profile can't change another service's settings, so each
# goes with a variable that points Pansy at it: POSTGRES_PASSWORD and OLLAMA_MODEL.
name: pansy

services:
  pansy:
    build: .
    restart: unless-stopped
    ports:
      - ${PANSY_PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - data:/data
    # For an Ollama on the host. Docker Desktop has this name already.
    extra_hosts: ["host.docker.internal:host-gateway"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres: { condition: service_healthy, required: false }
    # For settings that can't be listed, such as a provider's PANSY_LLM_<NAME>_URL.
    env_file:
      - { path: .env, required: false }
    environment:
      PANSY_LISTEN: 0.0.0.0:8080
      PANSY_DATABASE: ${PANSY_DATABASE:-${POSTGRES_PASSWORD:+postgres://pansy@postgres/pansy}}
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      PANSY_AGENT_MODEL: ${PANSY_AGENT_MODEL:-${OLLAMA_MODEL:+ollama/$OLLAMA_MODEL}}
      PANSY_LLM_OLLAMA_URL: ${PANSY_LLM_OLLAMA_URL:-http://ollama:11434}

      # These come from the shell or from .env, if they are set.
      PANSY_BASE_URL:
      PANSY_REGISTRATION:
      PANSY_LOCAL_AUTH:
      PANSY_CORS_ORIGINS:
      PANSY_TRUSTED_PROXIES:
      PANSY_LOG:
      PANSY_LOG_FORMAT:
      PANSY_METRICS_LISTEN:
      PANSY_ADMIN_CONTACT:
      PANSY_WEATHER_URL:
      PANSY_WEATHER_KEY:
      PANSY_SMTP_URL:
      PANSY_SMTP_FROM:
      PANSY_SMTP_PER_HOUR:
      PANSY_NTFY_URL:
      PANSY_NTFY_TOKEN:
      PANSY_OIDC_ISSUER:
      PANSY_OIDC_CLIENT_ID:
      PANSY_OIDC_CLIENT_SECRET:
      PANSY_OIDC_CLIENT_AUTH:
      PANSY_OIDC_DISCOVERY_URL:
      PANSY_OIDC_AUDIENCE:
      PANSY_OIDC_SCOPES:
      PANSY_OIDC_ALLOWED_GROUPS:
      PANSY_OIDC_GROUPS_CLAIM:
      PANSY_OIDC_ADMIT_ALL:
      PANSY_OIDC_NAME:
      PANSY_AGENT_ENABLED:
      PANSY_AGENT_MAX_STEPS:
      PANSY_AGENT_TIMEOUT_SECS:
      PANSY_AGENT_STALL_SECS:
      PANSY_LLM_OLLAMA_CONTEXT:
      OLLAMA_CLOUD_API_KEY:
      OPENAI_API_KEY:
      ANTHROPIC_API_KEY:

  postgres:
    profiles: [postgres]
    image: postgres:17-alpine
    restart: unless-stopped
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: pansy
      # With none, the image refuses to make its database.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pansy]
      interval: 5s
      retries: 24

  ollama:
    profiles: [ollama]
    image: ollama/ollama
    restart: unless-stopped
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s
      retries: 12

  # Downloads the model and exits. The planner doesn't wait for it.
  ollama-pull:
    profiles: [ollama]
    image: ollama/ollama
    command: [pull, "${OLLAMA_MODEL:-}"]
    environment:
      OLLAMA_HOST: http://ollama:11434
    depends_on:
      ollama: { condition: service_healthy }

volumes:
  data:
  postgres:
  ollama:
