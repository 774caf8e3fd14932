given_export_not_alone = 它是一套完整的配置，请单独提供
