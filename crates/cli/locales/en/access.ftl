access_main_conversation_as = (main conversation, as { $agent })
access_main_conversation = (main conversation)
access_heading = WHO CAN
access_hook = hook
access_may_decide = may decide
# $at is where the hook is set.
access_hook_from = { $hook }, from { $at }
access_hook_decides = { CAPITAL($hook) } may allow or block any use.
