patch_masked = 此补丁中的机密已被遮盖，因此无法应用。`--show-secrets` 可原样输出，`--fix` 可直接应用。
patch_would_fix = 将修复 { $files } 个文件中的 { $problems } 个问题。
patch_unsafe_fixes = 另有 { $problems } 个问题的修复含有猜测或可能扩大权限。`--unsafe-fixes` 可把它们加入补丁。
patch_base = 补丁中的路径以 { $base } 为起点，请用 `git -C { $base } apply` 应用。
patch_leaves_out = 补丁未包含 { $file } 中的 { $problems } 个问题：{ $cause }。如需修复，请直接指定它的路径。
patch_link_moves = 它是一个需要移动的链接
patch_link_leads_out = 它是指向 { $target } 的链接
patch_outside = 它位于 { $base } 之外
