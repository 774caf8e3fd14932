leaky_deny_summary =
    A command that a deny or ask rule names runs without asking when it is spelled another ordinary way.
leaky_deny_explanation =
    A rule matches the text of a command, not what the command does. `Bash(git push *)` does not match `git -C . push`,
    and `Bash(rm -rf *)` does not match `rm -fr build`. That matters when an allow rule or the mode lets the other
    spelling run.

    The dependable way is to allow only the commands that are needed, so that every other spelling asks.
