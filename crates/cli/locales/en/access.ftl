access_heading = WHO
access_hook = hook
access_may_decide = may decide
# Labels what could change the answers above it.
access_caveat = caveat
# $at is where the hook is set.
access_hook_from = { $hook }, from { $at }
access_hook_decides = { CAPITAL($hook) } may allow or block any use.
# $level is such as "never". The numbers of footnotes follow.
access_unless = { $level }, but see
access_only_these = What runs without asking: { $rules }.
access_unknown_keys = { $count ->
    [one] whichagent does not know what { $keys } does, and it could change any of these answers.
   *[other] whichagent does not know what { $keys } do, and they could change any of these answers.
}
