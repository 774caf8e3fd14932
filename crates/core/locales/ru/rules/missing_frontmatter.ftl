missing_frontmatter_summary = В файле нет frontmatter.
missing_frontmatter_explanation =
    Агент начинается с полей `name` и `description`, записанных в YAML между двумя строками `---`. Поля под заголовком,
    в блоке кода или в списке для Claude Code — просто текст.
missing_frontmatter_help = начните файл со строки `---`, полей `name` и `description` и ещё одной строки `---`
missing_frontmatter_add = Добавить frontmatter
