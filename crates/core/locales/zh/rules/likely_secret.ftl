likely_secret_summary = 用于共享的文件中似乎含有机密。
likely_secret_explanation =
    代理文件和项目的 `settings.json` 通常会提交到仓库，提示词还会发给模型。请把机密放在环境变量中，
    再用 `${"{"}NAME{"}"}` 引用。如果该文件曾经分享出去，请更换机密。
likely_secret_found = 这看起来是机密（{ $kind }），任何拿到此文件的人都能看到
likely_secret_help = 把它放在环境变量中，并在此处写 `${"{"}NAME{"}"}`
likely_secret_other_label = 此处也像
