fixes_unsafe = { $title }（不安全：请检查结果）
fixes_all = 应用 whichagent 的所有安全修复
