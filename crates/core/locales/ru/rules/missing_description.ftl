missing_description_summary = У агента нет поля `description`.
missing_description_explanation =
    Claude выбирает агента по описанию, поэтому файл без описания пропускается. В плагине он загружается с заглушкой, и
    Claude неоткуда узнать, когда его использовать.
missing_description_in_plugin = об этом агенте Claude узнаёт только { $description }
missing_description_key_help = ключ должен называться в точности `description`, а не { $key }
missing_description_help = добавьте `description` и укажите в нём, когда использовать этого агента
