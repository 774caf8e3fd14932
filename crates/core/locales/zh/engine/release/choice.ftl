release_choice_nearest = Claude Code { $version } 不是我们已知的版本。以下结果针对最接近的版本 { $release }。
release_choice_newer =
    Claude Code { $version } 比我们已知的版本都新。以下结果针对 { $release }，因此我们不识别的模型、
    工具或字段可能是新增的。
release_choice_unreadable = `{ $asked }` 不是 Claude Code 的版本号，版本号由三个数字组成。以下结果针对 { $release }。
