past_limit_summary = 输入超出了 whichagent 的某项上限，因此未检查。
past_limit_explanation =
    whichagent 的读取上限为：单个文件 2 MiB，每个工作区 5,000 个文件、64 MiB，嵌套 64 层，
    别名展开的 YAML 节点 10,000 个。这些是我们自己的上限，Claude Code 如何处理此类输入尚不清楚。
past_limit_file = 未检查此文件：{ $fault }
