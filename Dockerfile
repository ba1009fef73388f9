FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /app
RUN npm install --prefix /app --no-audit --no-fund /tmp/flipnight-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production PORT=3000 FLIPNIGHT_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=3s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/node_modules/flipnight/dist/server/main.js"]
