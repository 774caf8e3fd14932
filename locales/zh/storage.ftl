storage_not_saved = 未保存：{ $cause }。
storage_advice = 你可以继续编辑，但关闭此标签页后改动就会丢失。
