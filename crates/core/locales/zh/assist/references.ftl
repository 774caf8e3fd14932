assist_reaches = 指向 `{ $name }`。{ $about }
assist_not_checked = 未检查：这些文件中没有这个名称。
assist_about_agent = 作用域：{ $scope }。{ $description }
assist_reaches_nobody = 找不到目标：{ $miss }。
assist_fits = { $more ->
    [0] 匹配 { $named }。
   *[other] 匹配 { $named } 及另外 { $more } 个。
}
