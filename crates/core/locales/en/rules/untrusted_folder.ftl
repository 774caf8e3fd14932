untrusted_folder_summary = The hooks and MCP servers in a project agent's file work only in a trusted folder.
untrusted_folder_explanation =
    Hooks and MCP servers that are defined in an agent's file run commands from the repository. So Claude Code leaves
    them out until you have accepted its trust dialog for this folder. The agent itself still runs, without any hook
    that would have blocked a tool.
