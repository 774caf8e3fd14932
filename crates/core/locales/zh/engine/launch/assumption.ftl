assumption_auto_mode =
    `auto` 模式下的启动无法实测。我们假定其过程与其他模式相同，并且如官方手册所述，`auto` 会覆盖 `permissionMode`。
assumption_provider =
    此会话使用 { $provider }，我们未对其实测。这里显示的是 Anthropic API 的模型、工作量级别和工具。在该平台上，
    ID 的格式不同，别名可能指向较旧的模型，部分工具也不可用。
assumption_windows = Windows 未经实测。我们假定已安装 Git Bash，因此如官方手册所述，会话同时拥有 Bash 和 PowerShell。
assumption_unknown_model = `{ $model }` 不在我们的模型表中。未检查 API 是否接受它。
assumption_possibly_new_model = `{ $model }` 不在我们的模型表中，可能是此版本 Claude Code 新增的模型。
assumption_unchecked_tools = 未提供服务器的工具，因此未检查：{ $tools }。
assumption_unchanged = { $names } 未纳入模拟，但可能影响{ $answer }。这里按没有该配置的情况作答。
assumption_brief_auto_mode = `auto` 模式按官方手册所述启动代理
assumption_brief_provider = { $provider } 的模型和工具与 Anthropic API 相同
assumption_brief_windows = 已安装 Git Bash
assumption_brief_model = API 接受 `{ $model }`
assumption_brief_tools = 有服务器提供 { $tools }
assumption_brief_unchanged = { $names } 不产生影响
