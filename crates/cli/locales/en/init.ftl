init_workflow_flag = Write a GitHub workflow that checks each pull request
init_action_flag = Write that workflow with your own copy of whichagent's Action: `OWNER/REPO@REF` or `./FOLDER`
init_pre_commit_flag = Write a hook for pre-commit that runs `whichagent check`
init_no_input_flag = Ask nothing, even in a terminal

## Questions. The answer `y` is the same in every language.

init_ask_workflow = Add a GitHub workflow that checks each pull request? [y/N]
init_ask_action = whichagent's Action is not published. Name your copy as `OWNER/REPO@REF` or `./FOLDER`, or press Enter
    for no workflow:
init_ask_pre_commit = Add a hook for pre-commit? [y/N]

## What was done, and what else can be.

init_wrote_team_file = Wrote { $file }, with { $count ->
    [one] { $count } expectation that holds
   *[other] { $count } expectations that hold
} today. Delete any that you do not mean; `whichagent test`, run in that folder, checks the rest.
init_wrote_workflow = Wrote { $file }. It fails a pull request as `whichagent check .`, `whichagent test` or
    `whichagent diff` would.
init_wrote_pre_commit = Wrote { $file }. `pre-commit install` turns the hook on.
init_kept = Left { $file } as it is.
init_add_to_pre_commit = Left { $file } as it is. For the hook, add this under its `repos`:
init_offer_workflow = `whichagent init --workflow` adds a GitHub workflow that checks each pull request.
init_offer_workflow_with_action = `whichagent init --action OWNER/REPO@REF` adds a GitHub workflow that checks each
    pull request, with your own copy of whichagent.
init_offer_pre_commit = `whichagent init --pre-commit` adds a hook for pre-commit.

## Errors.

init_no_published_action = whichagent's Action is not published, so name your own copy with `--action OWNER/REPO@REF` or
    `--action ./FOLDER`
init_bad_action = write `OWNER/REPO@REF` for a repository on GitHub, or `./FOLDER` for a folder of this one
init_would_not_start = Claude Code would not start here, so no expectation holds; `whichagent check` says why
init_leads_outside = cannot write { $file }, because a link takes it out of the repository
init_cannot_write = cannot write { $file }
