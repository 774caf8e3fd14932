init_workflow_flag = 生成检查每个拉取请求的 GitHub 工作流
init_action_flag = 生成该工作流时使用你自己的 whichagent Action 副本：`OWNER/REPO@REF` 或 `./FOLDER`
init_pre_commit_flag = 生成运行 `whichagent check` 的 pre-commit hook
init_no_input_flag = 不提任何问题，即使在终端中
init_ask_workflow = 要添加检查每个拉取请求的 GitHub 工作流吗？[y/N]
init_ask_action =
    whichagent 的 Action 尚未发布。请以 `OWNER/REPO@REF` 或 `./FOLDER` 的形式指定你的副本，或按 Enter 不添加工作流：
init_ask_pre_commit = 要添加 pre-commit hook 吗？[y/N]
init_wrote_team_file =
    已写入 { $file }，其中有 { $count } 项目前成立的预期。请删除不符合你本意的项；
    在该文件夹中运行 `whichagent test` 可检查其余各项。
init_wrote_workflow =
    已写入 { $file }。只要 `whichagent check .`、`whichagent test` 或 `whichagent diff` 未通过，
    它就会判定拉取请求未通过。
init_wrote_pre_commit = 已写入 { $file }。运行 `pre-commit install` 即可启用该 hook。
init_kept = { $file } 保持不变。
init_add_to_pre_commit = { $file } 保持不变。如需该 hook，请在其 `repos` 下添加：
init_offer_workflow = `whichagent init --workflow` 可添加检查每个拉取请求的 GitHub 工作流。
init_offer_workflow_with_action =
    `whichagent init --action OWNER/REPO@REF` 可添加 GitHub 工作流，用你自己的 whichagent 副本检查每个拉取请求。
init_offer_pre_commit = `whichagent init --pre-commit` 可添加 pre-commit hook。
init_no_published_action =
    whichagent 的 Action 尚未发布，请用 `--action OWNER/REPO@REF` 或 `--action ./FOLDER` 指定你自己的副本
init_bad_action = GitHub 上的仓库请写 `OWNER/REPO@REF`，本仓库中的文件夹请写 `./FOLDER`
init_would_not_start = Claude Code 在此处无法启动，因此没有预期能成立；`whichagent check` 可说明原因
init_leads_outside = 无法写入 { $file }，因为有链接把它指向了仓库之外
init_cannot_write = 无法写入 { $file }
