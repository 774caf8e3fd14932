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
  package:
    description: The path of an archive that scripts/package wrote, to run in place of the release's

runs:
  using: composite
  # GitHub shows ten errors of a step, so each command has its own. Each runs even if an earlier one fails.
  steps:
    - id: package
      run: '"$GITHUB_ACTION_PATH/scripts/action" package'
      shell: bash
      env:
        INPUT_PACKAGE: ${{ inputs.package }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - id: cache
      if: steps.package.outputs.build-key
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.package.outputs.bin }}
        key: ${{ steps.package.outputs.build-key }}
    - id: build
      if: steps.package.outputs.build-key && steps.cache.outputs.cache-hit != 'true'
      run: '"$GITHUB_ACTION_PATH/scripts/action" build'
      shell: bash
    # It is saved at once, because a job that fails saves nothing at its end.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.package.outputs.bin }}
        key: ${{ steps.package.outputs.build-key }}
    - id: installed
      run: whichagent --version
      shell: bash
    - if: ${{ !cancelled() && steps.installed.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" check'
      shell: bash
      env:
        INPUT_STRICT: ${{ inputs.strict }}
    - if: ${{ !cancelled() && steps.installed.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" expect'
      shell: bash
    - if: ${{ !cancelled() && steps.installed.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" docs'
      shell: bash
      env:
        INPUT_DOCS: ${{ inputs.docs }}
    - if: ${{ !cancelled() && steps.installed.outcome == 'success' }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" diff'
      shell: bash
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_PLAYGROUND: ${{ inputs.playground }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
