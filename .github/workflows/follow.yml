name: Follow Claude Code

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: follow

jobs:
  # This job runs the new release, so it has no right to write.
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    outputs:
      changed: ${{ steps.patch.outputs.changed }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
      - name: Let bubblewrap make its namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: mkdir "$RUNNER_TEMP/result" && conformance/run follow | tee "$RUNNER_TEMP/result/report.md"
        shell: bash
      - name: Bring the generated docs and snapshots up to date, and say whether the tests pass
        run: |
          git diff --quiet && exit
          if INSTA_UPDATE=always cargo test --locked --no-fail-fast -p whichagent-core -p whichagent-course -p whichagent; then
            echo "The native tests pass with this data alone."
          else
            echo "**Some tests fail.** Their output is in the workflow's log, and docs/method.md has the next steps."
          fi | tee /dev/stderr | tail -n 1 >>"$RUNNER_TEMP/result/report.md"
      - id: patch
        run: |
          git diff --binary >"$RUNNER_TEMP/result/changes.patch"
          git diff --quiet || echo changed=true >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: result
          path: ${{ runner.temp }}/result

  propose:
    needs: record
    if: needs.record.outputs.changed
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: result
          path: ${{ runner.temp }}/result
      - run: git apply "$RUNNER_TEMP/result/changes.patch"
      - uses: peter-evans/create-pull-request@v7
        with:
          branch: follow-claude-code
          title: Follow the latest release of Claude Code
          commit-message: Follow the latest release of Claude Code
          body-path: ${{ runner.temp }}/result/report.md
