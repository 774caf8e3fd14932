init_workflow_flag = Создать workflow GitHub, который проверяет каждый пул-реквест
init_action_flag = Создать этот workflow с вашей копией Action для whichagent: `OWNER/REPO@REF` или `./FOLDER`
init_pre_commit_flag = Создать хук для pre-commit, который запускает `whichagent check`
init_no_input_flag = Ни о чём не спрашивать, даже в терминале
init_ask_workflow = Добавить workflow GitHub, который проверяет каждый пул-реквест? [y/N]
init_ask_action =
    Action для whichagent не опубликован. Укажите свою копию как `OWNER/REPO@REF` или `./FOLDER` либо нажмите Enter,
    чтобы обойтись без workflow:
init_ask_pre_commit = Добавить хук для pre-commit? [y/N]
init_wrote_team_file = Создан { $file }: в нём { $count ->
    [one] { $count } ожидание, верное
    [few] { $count } ожидания, верных
   *[other] { $count } ожиданий, верных
} на сегодня. Удалите ненужные; остальные проверит `whichagent test`, запущенный в этой папке.
init_wrote_workflow =
    Создан { $file }. Пул-реквест не пройдёт его в тех же случаях, что и `whichagent check .`, `whichagent test` или
    `whichagent diff`.
init_wrote_pre_commit = Создан { $file }. Хук включается командой `pre-commit install`.
init_kept = { $file } оставлен без изменений.
init_add_to_pre_commit = { $file } оставлен без изменений. Чтобы подключить хук, добавьте в его `repos` следующее:
init_offer_workflow = `whichagent init --workflow` добавляет workflow GitHub, который проверяет каждый пул-реквест.
init_offer_workflow_with_action =
    `whichagent init --action OWNER/REPO@REF` добавляет workflow GitHub, который проверяет каждый пул-реквест вашей
    копией whichagent.
init_offer_pre_commit = `whichagent init --pre-commit` добавляет хук для pre-commit.
init_no_published_action =
    Action для whichagent не опубликован, поэтому укажите свою копию через `--action OWNER/REPO@REF` или
    `--action ./FOLDER`
init_bad_action = напишите `OWNER/REPO@REF` для репозитория на GitHub или `./FOLDER` для папки этого репозитория
init_would_not_start =
    Claude Code здесь не запустится, поэтому ни одно ожидание не выполняется; причину покажет `whichagent check`
init_leads_outside = не удаётся записать { $file }, так как ссылка выводит его за пределы репозитория
init_cannot_write = не удаётся записать { $file }
