untrusted_folder_summary = 项目代理文件中的 hook 和 MCP 服务器只在受信任的文件夹中生效。
untrusted_folder_explanation =
    代理文件中定义的 hook 和 MCP 服务器会运行来自仓库的命令，因此在你接受此文件夹的信任对话框之前，
    Claude Code 不会启用它们。代理本身仍会运行，只是少了那些本可以阻止工具的 hook。
untrusted_folder_hooks = 文件夹未受信任，因此这些 hook 不会运行
untrusted_folder_server = 文件夹未受信任，因此此服务器不会启动
untrusted_folder_accept = 在此文件夹中启动一次 Claude Code，并接受信任对话框
