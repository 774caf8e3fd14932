goal_unknown_release = 请写 `latest`，或 { $oldest } 到 { $latest } 之间的版本
