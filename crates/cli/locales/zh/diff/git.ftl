git_cannot_run = 无法运行 git
git_failed = git 执行失败：{ $complaint }
git_no_output = git 没有输出
git_no_contents = git 中没有它的内容
