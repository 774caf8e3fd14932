unsure_not_modelled = 这一点未纳入模拟，因此结果可能有误。
