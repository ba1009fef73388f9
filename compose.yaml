# Three nodes on one Redis, behind nginx, at port 8080.
x-node: &node
  build: .
  restart: unless-stopped
  environment:
    FLIPNIGHT_REDIS: redis://redis:6379
    FLIPNIGHT_TRUST_PROXY: "1"
    FLIPNIGHT_PUBLIC_URL: ${FLIPNIGHT_PUBLIC_URL:?Set it to the address that players will open}
  depends_on:
    redis:
      condition: service_healthy

services:
  node1: *node
  node2: *node
  node3: *node

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "8080:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      node1: &started
        condition: service_healthy
        # nginx looks the nodes' addresses up only when it starts.
        restart: true
      node2: *started
      node3: *started

volumes:
  redis:
