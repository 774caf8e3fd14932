name: whichagent
description: Checks Claude Code subagents, tests what you expect of them, and stops a pull request that widens their access

inputs:
  base:
    description: The git revision to compare with. By default, what the pull request is merged into. With none, nothing is compared
    default: ${{ github.event.pull_request.base.sha }}
  accept:
    description: The agents whose changes are intended, with commas between them; `session` stands for the session
  strict:
    description: Whether every warning fails
    default: "false"
  docs:
    description: A folder of Markdown whose examples and playground links are tested
  playground:
    description: The address of a hosted playground, for the links in the job's summary

runs:
  using: composite
  # GitHub shows ten errors of a step, so each command has its own. Each runs even if an earlier one fails.
  steps:
    - id: build
      run: '"$GITHUB_ACTION_PATH/scripts/action" build'
      shell: bash
    - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" check'
      shell: bash
      env:
        INPUT_STRICT: ${{ inputs.strict }}
    - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" expect'
      shell: bash
    - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" docs'
      shell: bash
      env:
        INPUT_DOCS: ${{ inputs.docs }}
    - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" diff'
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_PLAYGROUND: ${{ inputs.playground }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
