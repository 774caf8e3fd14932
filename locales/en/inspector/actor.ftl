actor_main = Main conversation
actor_main_as = Main conversation, as { $agent }
# Stands for the matcher of a hook that has none.
actor_every_tool = every tool
actor_hook = hook
