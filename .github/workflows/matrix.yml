# Runs the [[ci]] tables of corpus/matrix.toml, gates on the whole and publishes the status page.
# See docs/ci.md.
name: Matrix

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Each run on main adds to the published status.json, so they take turns.
concurrency:
  group: matrix-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  HARNESS_DEBIAN_MIRROR: ${{ vars.HARNESS_DEBIAN_MIRROR }}

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    outputs:
      matrix: ${{ steps.jobs.outputs.matrix }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/harness
      - id: jobs
        run: |
          matrix=$(harness ci-jobs)
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"

  run:
    name: ${{ matrix.mode }} on ${{ matrix.host }}, ${{ matrix.shard }}
    needs: plan
    runs-on: ${{ matrix.runs-on }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    env:
      INSTALL: ${{ matrix.install }}
      MODE: ${{ matrix.mode }}
      CORPORA: ${{ matrix.corpora }}
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
      - name: Install what the mode needs
        run: bash -ec "$INSTALL"
      - name: Allow the namespaces that contain tests
        if: runner.os == 'Linux'
        run: sudo sysctl -e -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: ./.github/actions/harness
      - uses: actions/cache@v4
        with:
          path: ${{ runner.temp }}/cache
          key: fixtures-${{ matrix.host }}-${{ hashFiles('fixtures/**', 'qemu/**', 'corpus/**') }}
          restore-keys: fixtures-${{ matrix.host }}-
      - run: harness matrix "$MODE" --shard "$SHARD" --require ${CORPORA:+--corpus "$CORPORA"}
        env:
          XDG_CACHE_HOME: ${{ runner.temp }}/cache
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results-${{ strategy.job-index }}
          path: reports
          overwrite: true

  # The one job to require of a pull request. It runs whatever became of the others, because a
  # skipped job would count as a success.
  gate:
    needs: run
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/harness
      - run: mkdir shards
      - uses: actions/download-artifact@v5
        with:
          pattern: results-*
          path: shards
      - run: harness merge shards --ci --out merged --summary "$GITHUB_STEP_SUMMARY"
      - name: Fail if a job did, whatever it uploaded
        if: needs.run.result != 'success'
        run: exit 1
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: merged
          path: merged
          overwrite: true

  # Red results are published too.
  publish:
    needs: gate
    if: ${{ !cancelled() && github.ref == 'refs/heads/main' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/harness
      - uses: actions/download-artifact@v5
        with:
          name: merged
          path: merged
      - id: pages
        uses: actions/configure-pages@v5
      - name: Fetch the history
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}/status.json?${{ github.run_id }}
        run: |
          mkdir site
          answer=$(curl --silent --show-error --location --retry 3 --output site/status.json \
            --write-out '%{http_code}' "$ADDRESS")
          case $answer in
            200) ;;
            404) rm -f site/status.json ;;
            *) echo "$ADDRESS answered $answer; publishing now would lose the history" >&2; exit 1 ;;
          esac
      - run: harness status merged --out site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
