# A Blueprint for Render: the Dockerfile, with a managed PostgreSQL. docs/hosting.md has the steps.
services:
  - type: web
    name: transmuta
    runtime: docker
    plan: 0.5c-512mb
    region: frankfurt
    healthCheckPath: /api/health
    # An upgrade may migrate the database, so the host chooses when.
    autoDeployTrigger: "off"
    envVars:
      - key: DATABASE_URL
        fromDatabase:
          name: transmuta-games
          property: connectionString
      # X-Forwarded-For ends with the visitor, Cloudflare, and Render's own balancer.
      - key: TRANSMUTA_PROXIES
        value: "3"

databases:
  - name: transmuta-games
    # A free database is deleted after a month, and has no backups.
    plan: 0.1c-256mb
    region: frankfurt
    diskSizeGB: 1
    postgresMajorVersion: "17"
    # Nothing outside Render may connect.
    ipAllowList: []
