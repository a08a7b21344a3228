# The paper behind Caddy, which gets and renews its certificate. Set DOMAIN in .env.
name: daily-breach

services:
  paper:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # These win over .env, whose values may be meant for running outside a container.
    environment:
      SITE_URL: https://${DOMAIN:?Set DOMAIN in .env, such as DOMAIN=paper.example.com}
      TRUST_PROXY: 1
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
    volumes:
      - data:/data
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to paper:3000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - certificates:/data
    logging: *rotated

volumes:
  data:
  certificates:
