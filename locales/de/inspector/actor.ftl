actor_main = Hauptkonversation
actor_main_as = Hauptkonversation, als { $agent }
actor_every_tool = jedes Tool
actor_hook = Hook
