wrong_encoding_summary = A file is not UTF-8 with LF or CRLF line ends.
wrong_encoding_explanation =
    Claude Code reads every file as UTF-8. It finds no frontmatter in a UTF-16 file, which is what `>` writes in Windows
    PowerShell, or in a file whose lines end in CR alone. A file in an encoding such as Windows-1252 or GBK loads, but
    each character that is not ASCII becomes `�`.
