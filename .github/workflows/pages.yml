# Builds the site and publishes it on GitHub Pages, and calls the mailbox daily. docs/despliegue.md has the steps.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:
  schedule:
    - cron: "23 11 * * *"

permissions: {}

env:
  SUPABASE_URL: ${{ vars.SUPABASE_URL || secrets.SUPABASE_URL }}
  SUPABASE_KEY: ${{ vars.SUPABASE_KEY || secrets.SUPABASE_KEY }}

jobs:
  publicar:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pagina.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Warn that online play is off
        if: env.SUPABASE_URL == '' && env.SUPABASE_KEY == ''
        run: echo "::warning title=No online play::Set the variables SUPABASE_URL and SUPABASE_KEY. See docs/despliegue.md."
      - name: Build
        run: ./jugar construir
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - id: pagina
        uses: actions/deploy-pages@v5

  # Supabase pauses a free project unless its database gets a few requests a day.
  latir:
    runs-on: ubuntu-latest
    steps:
      - name: Call the mailbox
        if: env.SUPABASE_URL != ''
        run: |
          url=${SUPABASE_URL%/}
          for _ in 1 2 3 4 5; do
            estado=$(curl --silent --max-time 30 --output /dev/null --write-out '%{http_code}' \
              --header "apikey: $SUPABASE_KEY" --header 'Content-Type: application/json' --data '{}' \
              "${url%/*/v1}/rest/v1/rpc/mesa_latir") || true
          done
          case $estado in
            200) echo "The mailbox answers." ;;
            404) echo "::warning title=No mailbox::Paste buzon.sql into Supabase. See docs/despliegue.md." ;;
            *) echo "::error title=Supabase answered $estado::It may be paused (540) or past its quota (402)."; exit 1 ;;
          esac
