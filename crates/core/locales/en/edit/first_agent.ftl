first_agent_needs_name = give the agent a name
first_agent_needs_job = say what the agent's job is
first_agent_needs_occasion = say when Claude should use the agent
first_agent_needs_model = choose one of the models
first_agent_renamed = Another agent is called `{ $wanted }`, so this one is `{ $name }`.
