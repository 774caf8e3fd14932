//! The flags with which a command stays read-only. Each letter, and each long flag here, was recorded alone.

/// Each list has its letters first, as in `-abc`, and then its long flags.
pub(super) struct Flags {
    pub(super) command: &'static str,
    /// Those that take no value.
    plain: &'static str,
    valued: &'static str,
    /// Long flags with which the command asks. So it does with any letter that is not listed.
    refused: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flag {
    Plain,
    Valued,
    Refused,
    Unrecorded,
}

impl Flags {
    pub(super) fn of(command: &str) -> Option<&'static Self> {
        FLAGS.iter().find(|flags| flags.command == command)
    }

    pub(super) fn letter(&self, letter: char) -> Flag {
        let lists = |list: &str| list.split(' ').next().is_some_and(|it| !it.starts_with("--") && it.contains(letter));
        match (lists(self.plain), lists(self.valued)) {
            _ if !letter.is_ascii_alphabetic() => Flag::Unrecorded,
            (true, _) => Flag::Plain,
            (_, true) => Flag::Valued,
            _ => Flag::Refused,
        }
    }

    /// `name` has its two dashes.
    pub(super) fn long(&self, name: &str) -> Flag {
        let lists = [(self.plain, Flag::Plain), (self.valued, Flag::Valued), (self.refused, Flag::Refused)];
        let found = lists.into_iter().find(|(list, _)| list.split(' ').any(|listed| listed == name));
        found.map_or(Flag::Unrecorded, |(_, flag)| flag)
    }
}

#[rustfmt::skip]
const FLAGS: &[Flags] = &[
    Flags {
        command: "base64",
        plain: "-dhD --decode --ignore-garbage --version",
        valued: "-biw --wrap",
        refused: "",
    },
    Flags {
        command: "date",
        plain: "-uIR --debug --rfc-email --universal --utc --version",
        valued: "-dr --date --iso-8601 --reference --rfc-3339",
        refused: "--file --resolution --set",
    },
    Flags {
        command: "docker inspect",
        plain: "-s",
        valued: "-f --format --type",
        refused: "",
    },
    Flags {
        command: "docker logs",
        plain: "-ft --follow --timestamps",
        valued: "-n --since --tail",
        refused: "",
    },
    Flags {
        command: "fd",
        plain: "-aghipqsFHILV --glob --hidden --ignore-case --no-ignore",
        valued: "-cdejotES --exclude --extension --max-depth --type",
        refused: "",
    },
    Flags {
        command: "file",
        plain: "-bchiklnprsvL --apple --brief --dereference --keep-going --list --mime --mime-encoding --mime-type \
            --no-buffer --no-dereference --preserve-date --print0 --raw --special-files --version",
        valued: "-F --exclude --exclude-quiet --separator",
        refused: "--checking-printout --compile --debug --extension --files-from --magic-file --parameter \
            --uncompress --uncompress-noreport",
    },
    Flags {
        command: "git blame",
        plain: "-eflnpstwCM --incremental --line-porcelain --porcelain --root --score-debug --show-email \
            --show-name --show-number --show-stats",
        valued: "-L --abbrev --ignore-rev --ignore-revs-file",
        refused: "--color-by-age --color-lines --contents --minimal --progress",
    },
    Flags {
        command: "git branch",
        plain: "-ailrv --all --color --column --ignore-case --list --merged --no-abbrev --no-color --no-column \
            --no-merged --remotes --show-current --verbose",
        valued: "--abbrev --contains --no-contains --points-at --sort",
        refused: "--copy --create-reflog --delete --edit-description --move --omit-empty --quiet \
            --recurse-submodules --set-upstream-to --track --unset-upstream",
    },
    Flags {
        command: "git cat-file",
        plain: "-epst --batch-check",
        valued: "",
        refused: "--allow-unknown-type --batch --batch-all-objects --batch-command --buffer --filters \
            --follow-symlinks --path --textconv --unordered --use-mailmap",
    },
    Flags {
        command: "git config --get",
        plain: "-z --bool --global --local --system",
        valued: "--type",
        refused: "--file",
    },
    Flags {
        command: "git describe",
        plain: "--always --broken --contains --dirty --exact-match --long --tags",
        valued: "--abbrev --candidates --exclude --match",
        refused: "--all --debug --first-parent",
    },
    Flags {
        command: "git diff",
        plain: "-lpsuBCDMR --binary --cached --check --color --color-words --dirstat --exit-code --find-renames \
            --full-index --function-context --histogram --ignore-all-space --ignore-blank-lines \
            --ignore-space-change --minimal --name-only --name-status --no-color --no-ext-diff --no-index \
            --no-renames --numstat --patience --quiet --shortstat --staged --stat --summary --word-diff",
        valued: "-GOS --abbrev --diff-filter --relative",
        refused: "--color-moved --compact-summary --ext-diff --merge-base --no-patch --patch --raw --submodule \
            --text --unified --output",
    },
    Flags {
        command: "git for-each-ref",
        plain: "",
        valued: "--contains --count --merged --no-contains --no-merged --points-at --sort",
        refused: "--color --exclude --ignore-case --include-root-refs --omit-empty --perl --python --shell --stdin \
            --tcl",
    },
    Flags {
        command: "git grep",
        plain: "-chilnoqvwEFGHLP --and --basic-regexp --break --cached --color --count --extended-regexp \
            --files-with-matches --files-without-match --fixed-strings --full-name --heading --ignore-case \
            --invert-match --line-number --no-color --no-index --not --only-matching --or --perl-regexp \
            --quiet --recurse-submodules --untracked --word-regexp",
        valued: "-eABC --after-context --before-context --context --max-depth --threads",
        refused: "--all-match --column --exclude-standard --function-context --index --max-count --name-only \
            --recursive --show-function --text --textconv",
    },
    Flags {
        command: "git log",
        plain: "-ps --abbrev-commit --all --ancestry-path --branches --cherry-pick --color --date-order --decorate \
            --first-parent --follow --full-history --graph --left-right --merges --name-only --name-status \
            --no-color --no-decorate --no-ext-diff --no-merges --no-patch --numstat --oneline --patch \
            --relative-date --remotes --reverse --shortstat --source --stat --tags --topo-order --walk-reflogs",
        valued: "-nGS --after --author --before --committer --date --diff-filter --grep --max-count --since --skip \
            --until --format --pretty",
        refused: "--abbrev --binary --check --color-moved --color-words --compact-summary --count --dirstat \
            --exit-code --ext-diff --find-renames --full-index --function-context --histogram \
            --ignore-all-space --ignore-blank-lines --ignore-space-change --minimal --no-renames --not \
            --parents --patience --quiet --raw --regexp-ignore-case --relative --show-signature \
            --simplify-by-decoration --submodule --summary --text --unified --word-diff --output",
    },
    Flags {
        command: "git ls-files",
        plain: "-cdfikmostuvz --cached --debug --deleted --directory --eol --error-unmatch --exclude-standard \
            --full-name --ignored --killed --modified --no-empty-directory --others --recurse-submodules \
            --stage --unmerged",
        valued: "-xX --abbrev --exclude --exclude-from --exclude-per-directory",
        refused: "--deduplicate --empty-directory --resolve-undo --sparse --with-tree",
    },
    Flags {
        command: "git ls-remote",
        plain: "-bhqt --branches --get-url --quiet --refs --symref --tags",
        valued: "--sort",
        refused: "--server-option --upload-pack",
    },
    Flags {
        command: "git merge-base",
        plain: "--all --fork-point --independent --is-ancestor --octopus",
        valued: "",
        refused: "",
    },
    Flags {
        command: "git reflog",
        plain: "--all --oneline",
        valued: "-n --date --max-count --since",
        refused: "",
    },
    Flags {
        command: "git remote",
        plain: "-v --verbose",
        valued: "",
        refused: "",
    },
    Flags {
        command: "git rev-list",
        plain: "--abbrev-commit --all --ancestry-path --branches --count --first-parent --full-history --graph \
            --merges --no-merges --oneline --remotes --reverse --source --tags --walk-reflogs",
        valued: "-n --after --author --before --committer --grep --max-count --since --skip --until",
        refused: "--cherry-pick --date --date-order --decorate --follow --left-right --not --parents \
            --regexp-ignore-case --relative-date --show-signature --simplify-by-decoration --topo-order",
    },
    Flags {
        command: "git rev-parse",
        plain: "--abbrev-ref --absolute-git-dir --git-common-dir --git-dir --is-bare-repository \
            --is-inside-work-tree --show-cdup --show-prefix --show-toplevel --symbolic --symbolic-full-name \
            --verify",
        valued: "--short",
        refused: "--quiet",
    },
    Flags {
        command: "git shortlog",
        plain: "-cens --all --email --no-merges --numbered --summary",
        valued: "--author --since --until",
        refused: "",
    },
    Flags {
        command: "git show",
        plain: "-mps --abbrev-commit --color --color-words --decorate --first-parent --graph --name-only \
            --name-status --no-color --no-decorate --no-ext-diff --no-patch --numstat --oneline --patch \
            --quiet --raw --relative-date --shortstat --stat --word-diff",
        valued: "--date --diff-filter --format --pretty",
        refused: "--ext-diff --output --summary --unified",
    },
    Flags {
        command: "git stash list",
        plain: "--oneline",
        valued: "-n --date --max-count",
        refused: "",
    },
    Flags {
        command: "git stash show",
        plain: "-ps --name-only --name-status --patch --stat",
        valued: "",
        refused: "",
    },
    Flags {
        command: "git status",
        plain: "-bsv --ahead-behind --branch --column --ignored --long --no-ahead-behind --no-column --no-renames \
            --porcelain --renames --short --verbose",
        valued: "-uM --find-renames --ignore-submodules --untracked-files",
        refused: "--null --show-stash",
    },
    Flags {
        command: "git tag",
        plain: "-il --column --ignore-case --list --no-column",
        valued: "-n --contains --merged --no-contains --no-merged --points-at --sort",
        refused: "--annotate --cleanup --color --create-reflog --delete --edit --file --force --local-user --message \
            --omit-empty --sign --trailer --verify",
    },
    Flags {
        command: "git worktree list",
        plain: "-v --porcelain --verbose",
        valued: "",
        refused: "",
    },
    Flags {
        command: "grep",
        plain: "-abchilnoqrsuvwxzEFGHILPRTUVZ --basic-regexp --binary --byte-offset --count \
            --dereference-recursive --extended-regexp --files-with-matches --files-without-match \
            --fixed-strings --ignore-case --initial-tab --invert-match --line-buffered --line-number \
            --line-regexp --no-filename --no-group-separator --no-ignore-case --no-messages --null --null-data \
            --only-matching --perl-regexp --quiet --recursive --silent --text --version --with-filename \
            --word-regexp",
        valued: "-mABCdefD --after-context --before-context --context --max-count --binary-files --color --colour \
            --devices --directories --exclude --exclude-dir --exclude-from --file --group-separator --include \
            --label --regexp",
        refused: "",
    },
    Flags {
        command: "hostname",
        plain: "-adfhisvAIV --alias --all-fqdns --all-ip-addresses --domain --fqdn --ip-address --long --short \
            --version",
        valued: "",
        refused: "--boot --file --nis --yp",
    },
    Flags {
        command: "pgrep",
        plain: "-acfilnovwxLV --count --exact --full --ignore-case --inverse --lightweight --list-full --list-name \
            --logpidfile --newest --oldest --version",
        valued: "-dgrstuFGOPU --delimiter --euid --group --ns --nslist --older --parent --pgroup --pidfile \
            --runstates --session --terminal --uid",
        refused: "--cgroup --ignore-ancestors",
    },
    Flags {
        command: "ps",
        plain: "-acdefjlmwyAFHLNTV",
        valued: "-gnpqstuCGU",
        refused: "",
    },
    Flags {
        command: "rg",
        plain: "-achilnoquvwFHLS --column --count --files-with-matches --files-without-match --fixed-strings \
            --follow --heading --hidden --ignore-case --invert-match --json --line-number --no-heading \
            --no-ignore --only-matching --quiet --smart-case --stats --type-list --word-regexp",
        valued: "-dmABCefgtT --after-context --before-context --context --max-count --max-depth --color --glob \
            --regexp --type --type-not",
        refused: "--files --multiline --pcre2 --replace --sort --vimgrep --with-filename --pre",
    },
    Flags {
        command: "sha256sum",
        plain: "-bctwz --binary --check --ignore-missing --quiet --status --strict --tag --text --version --warn \
            --zero",
        valued: "",
        refused: "",
    },
    Flags {
        command: "sort",
        plain: "-bcdfghimnrsuzCMRV --check --dictionary-order --general-numeric-sort --human-numeric-sort \
            --ignore-case --ignore-leading-blanks --ignore-nonprinting --merge --month-sort --numeric-sort \
            --random-sort --reverse --stable --unique --version --version-sort --zero-terminated",
        valued: "-ktS --batch-size --buffer-size --field-separator --key --parallel --sort",
        refused: "--compress-program --debug --files0-from --output --random-source --temporary-directory",
    },
    Flags {
        command: "tree",
        plain: "-acdfghilnpqrstuvxACDFJNQSUX --dirsfirst --du --gitignore --noreport --prune",
        valued: "-HILPT --charset --filelimit",
        refused: "",
    },
    Flags {
        command: "which",
        plain: "-apsvwV",
        valued: "",
        refused: "",
    },
];
