open_no_page =
    这个 whichagent 不是由 `scripts/package` 构建的，因此不带演练场。请安装软件包，或在源码目录中运行 `scripts/build`，
    再把生成的 `dist/whichagent.html` 传给 `--page`
open_cannot_read_page = 无法读取演练场页面 `{ $file }`
open_not_the_page = 该页面不是单文件版的演练场。请把构建生成的 `whichagent.html` 传给 `--page`
open_no_cache = 没有可写入页面的主目录。请用 `--output` 指定文件
open_cannot_write = 无法写入 `{ $file }`，请用 `--output` 指定其他文件
open_masked = 已遮盖 { $count } 处机密或私密值。`--show-secrets` 则不作任何遮盖。
open_holds_secrets = 此文件含有未遮盖的机密。用完后请删除它，并从浏览器的历史记录中清除。
open_as_draft = 这套配置太大，无法放入链接，因此浏览器会把它存为草稿，直到你在工作区列表中删除。
open_started = 已请求浏览器打开此文件。如果浏览器无权读取该位置（如 Snap 或 Flatpak 版），请用 `--output` 另选位置。
open_no_browser = 无法启动浏览器。请自行打开此文件，或把它复制到有浏览器的机器上；它不依赖其他文件。
