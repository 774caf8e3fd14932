missing_description_summary = 代理缺少 `description`。
missing_description_explanation =
    Claude 根据描述选择代理，因此没有描述的文件会被跳过。在插件中，它会带着占位描述加载，Claude 无从得知何时该用它。
missing_description_in_plugin = 关于此代理，Claude 得到的信息只有 { $description }
missing_description_key_help = 键必须一字不差地写作 `description`，而不是 { $key }
missing_description_help = 添加 `description`，说明何时使用此代理
