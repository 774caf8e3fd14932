patch_masked = This patch has secrets masked, so it will not apply. `--show-secrets` prints it exactly, and `--fix` applies
    it.
patch_would_fix = Would fix { $problems ->
    [one] { $problems } problem
   *[other] { $problems } problems
} in { $files ->
    [one] { $files } file
   *[other] { $files } files
}.
patch_unsafe_fixes = { $problems ->
    [one] { $problems } more problem has a fix that guesses or could widen access. `--unsafe-fixes` adds it to the patch.
   *[other] { $problems } more problems have fixes that guess or could widen access. `--unsafe-fixes` adds them to the
        patch.
}
patch_base = The patch's paths start at { $base }, so apply it with `git -C { $base } apply`.
patch_leaves_out = The patch leaves out { $problems ->
    [one] { $problems } problem
   *[other] { $problems } problems
} in { $file }, because { $cause }. Give its own path to fix it.
patch_link_moves = it is a link that has to move
patch_link_leads_out = it is a link to { $target }
patch_outside = it lies outside { $base }
