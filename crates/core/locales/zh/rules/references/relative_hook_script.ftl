relative_hook_script_summary = hook 用相对路径指定脚本，该路径只在某一个文件夹中有效。
relative_hook_script_explanation =
    hook 在 Claude 当时所处的文件夹中运行。Claude 执行 `cd` 后，该文件夹就变了；
    而设置了 `isolation: worktree` 的代理在独立的检出目录中工作，其中只有已提交的文件。找不到脚本的 hook 会失败，
    而大多数防护 hook 失败时会放行工具。请让路径以 `"$CLAUDE_PROJECT_DIR"/` 开头，
    在插件中则以 `"$CLAUDE_PLUGIN_ROOT"/` 开头。
relative_hook_script_not_found = 工作目录一旦改变（例如执行 `cd` 之后）就找不到 { $script }，因此{ $is_guard ->
    [true] 这个防护 hook 会被跳过或失败
   *[false] 这个 hook 会失败
}
relative_hook_script_help = 让路径以 `"${ $anchor }"/` 开头
relative_hook_script_anchor = 从 `${ $anchor }` 开始
