vague_description_summary = 描述太短，说不清何时该委派。
vague_description_explanation =
    Claude 只根据描述选择代理，很少会选中只写着“帮助处理代码问题”的代理。请说明代理做什么、何时使用。
    whichagent 根据长度判断，这适用于任何语言。对于德语、俄语和中文，它还能识别那些放在哪个代理上都合适的空泛词语。
vague_description_says_little = 此描述信息太少，Claude 难以据此选择该代理
vague_description_say_more = 说明它做什么、何时使用
