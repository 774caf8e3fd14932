open_no_page = this build of whichagent does not carry the playground, because it was not made by `scripts/package`.
    Install a package, or run `scripts/build` in a checkout and give its `dist/whichagent.html` to `--page`
open_cannot_read_page = cannot read the playground's page `{ $file }`
open_not_the_page = that page is not the playground in one file. Give `--page` the file `whichagent.html` of a build
open_no_cache = there is no home folder to write the page in. Name a file with `--output`
open_cannot_write = cannot write `{ $file }`, so name another file with `--output`
open_masked = Masked { $count ->
    [one] { $count } secret or private value
   *[other] { $count } secrets and private values
}. `--show-secrets` masks nothing.
open_holds_secrets = This file holds your secrets unmasked. Delete it when you are done, and clear it from your
    browser's history.
open_as_draft = This set-up is too large for a link, so your browser will store it as a draft until you delete that in
    the list of workspaces.
open_started = Asked your browser to open this file. If the browser may not read it there, as with a Snap or a Flatpak,
    choose another place with `--output`.
open_no_browser = No browser could be started. Open this file yourself, or copy it to a machine that has a browser: it
    needs nothing else.
