verdict_runs_session = 由于 { $origin }，主对话以此代理的身份运行。
