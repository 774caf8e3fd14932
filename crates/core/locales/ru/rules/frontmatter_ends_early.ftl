frontmatter_ends_early_summary = `---` внутри frontmatter завершает его, и следующие поля становятся частью промпта.
frontmatter_ends_early_explanation =
    Claude Code завершает frontmatter на первом же следующем `---`, даже внутри значения, кавычек, комментария или
    таблицы. Всё, что идёт дальше, становится частью промпта. Если туда попало `tools`, агент получает все инструменты.
    Напишите в этом месте `--` или `—`.
frontmatter_ends_early_cause = этот `---` завершает его frontmatter раньше времени
frontmatter_ends_early_text_lost = этот `---` завершает frontmatter, поэтому всё дальнейшее становится частью промпта
frontmatter_ends_early_fields_lost = этот `---` завершает frontmatter, поэтому { $fields } { $count ->
    [1] становится
   *[other] становятся
} частью промпта
frontmatter_ends_early_tools_lost = этот `---` завершает frontmatter, поэтому { $fields } { $count ->
    [1] становится
   *[other] становятся
} частью промпта, и агент получает все инструменты
frontmatter_ends_early_help =
    frontmatter кончается на следующем `---`, где бы тот ни стоял, поэтому напишите здесь `--` или `—`
frontmatter_ends_early_meant_label = здесь он должен был кончиться
frontmatter_ends_early_remove = Удалить лишний `---`
