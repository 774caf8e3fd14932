github_more = GitHub 每个级别只显示 { $shown } 条注解，其余 { $more } 条仅见于此日志。
