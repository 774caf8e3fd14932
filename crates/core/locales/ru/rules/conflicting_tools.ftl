conflicting_tools_summary = Инструмент указан и в `tools`, и в `disallowedTools`.
conflicting_tools_explanation =
    `disallowedTools` применяется последним, поэтому агент этот инструмент не получает. Если ничего не остаётся, агент
    всё равно запускается, но без инструментов.
conflicting_tools_overridden = этот агент не получает { $tools }, так как `disallowedTools` важнее, чем `tools`
conflicting_tools_help = оставьте каждый инструмент только в одном из двух списков
