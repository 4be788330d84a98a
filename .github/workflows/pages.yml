# Builds the site and publishes it on GitHub Pages. docs/despliegue.md has the steps.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publicar:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pagina.outputs.page_url }}
    env:
      SUPABASE_URL: ${{ vars.SUPABASE_URL || secrets.SUPABASE_URL }}
      SUPABASE_KEY: ${{ vars.SUPABASE_KEY || secrets.SUPABASE_KEY }}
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
