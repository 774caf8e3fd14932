git_cannot_run = не удаётся запустить git
git_failed = сбой git: { $complaint }
git_no_output = git ничего не вывел
git_no_contents = у git нет его содержимого
