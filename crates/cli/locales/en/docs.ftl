# Stands in the place of a file's name.
docs_the_link = the link
docs_no_example = there is no example and no playground link in { $count ->
    [one] { $count } Markdown file
   *[other] { $count } Markdown files
}, and no lesson; an example starts with `<!-- whichagent: NAME.md -->`
docs_cannot_write = cannot write { $file }
docs_wrote = Wrote the links in { $file }.
docs_up_to_date = No link is missing or out of date.
docs_missing = there is no file or folder `{ $path }`
docs_cannot_read = cannot read { $file }
docs_not_utf8 = it is not saved as UTF-8
