# Supabase pauses a free project unless its database gets a few requests a day.
# This is not in pages.yml because GitHub switches off a whole workflow that has a schedule, in a new fork
# and after 60 days with no commit, and that must not stop a deployment.
name: Mailbox

on:
  schedule:
    - cron: "23 11 * * *"
  workflow_dispatch:

permissions: {}

env:
  SUPABASE_URL: ${{ vars.SUPABASE_URL || secrets.SUPABASE_URL }}
  SUPABASE_KEY: ${{ vars.SUPABASE_KEY || secrets.SUPABASE_KEY }}

jobs:
  latir:
    runs-on: ubuntu-latest
    steps:
      - name: Call the mailbox
        if: env.SUPABASE_URL != ''
        run: |
          # The build forgives these too: a pasted value often ends in a space or a new line.
          url=${SUPABASE_URL//[[:space:]]/}
          clave=${SUPABASE_KEY//[[:space:]]/}
          url=${url%/}
          for _ in 1 2 3 4 5; do
            estado=$(curl --silent --max-time 30 --output /dev/null --write-out '%{http_code}' \
              --header "apikey: $clave" --header 'Content-Type: application/json' --data '{}' \
              "${url%/*/v1}/rest/v1/rpc/mesa_latir") || true
          done
          case $estado in
            200) echo "The mailbox answers." ;;
            404) echo "::warning title=No mailbox::Paste buzon.sql into Supabase. See docs/despliegue.md." ;;
            401 | 403) echo "::error title=Supabase refused the key::Check the variable SUPABASE_KEY."; exit 1 ;;
            000) echo "::error title=No answer::Check the variable SUPABASE_URL, and that the project is not paused."; exit 1 ;;
            *) echo "::error title=Supabase answered $estado::It may be paused (540) or past its quota (402)."; exit 1 ;;
          esac
