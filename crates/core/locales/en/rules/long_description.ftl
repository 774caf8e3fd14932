long_description_summary = A description is so long that it adds many tokens to every request.
long_description_explanation =
    Every description is sent with every request of the main conversation, but a prompt is sent only when its agent
    runs. Say in a few sentences when Claude should use the agent, and move the rest into the prompt.

long_description_cost = this description adds about { $tokens } tokens to every request of the main conversation
long_description_help = say when to delegate, and move the details into the prompt
