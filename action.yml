name: whichagent
description: Checks Claude Code subagents, tests what you expect of them, and stops a pull request that widens their access

inputs:
  base:
    description: The git revision to compare with. With none, nothing is compared
    default: ${{ github.event.pull_request.base.sha }}
  accept:
    description: The agents whose changes are intended, with commas between them; `session` stands for the session
  strict:
    description: Whether warnings fail too
    default: "false"
  docs:
    description: A folder of Markdown whose examples and playground links are tested
  playground:
    description: The address of a hosted playground, for the links in the job's summary

runs:
  using: composite
  steps:
    - run: cargo install --locked --quiet --path "$GITHUB_ACTION_PATH/crates/cli"
      shell: bash
    - run: '"$GITHUB_ACTION_PATH/scripts/action"'
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_DOCS: ${{ inputs.docs }}
        INPUT_PLAYGROUND: ${{ inputs.playground }}
