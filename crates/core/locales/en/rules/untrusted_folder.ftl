untrusted_folder_summary = The hooks and MCP servers in a project agent's file work only in a trusted folder.
untrusted_folder_explanation =
    Hooks and MCP servers that are defined in an agent's file run commands from the repository. So Claude Code leaves
    them out until you have accepted its trust dialog for this folder. The agent itself still runs, without any hook
    that would have blocked a tool.

untrusted_folder_hooks = these hooks do not run, because the folder is not trusted
untrusted_folder_server = this server does not start, because the folder is not trusted
untrusted_folder_accept = start Claude Code in this folder once, and accept the trust dialog
