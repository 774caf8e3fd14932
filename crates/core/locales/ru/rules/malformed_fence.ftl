malformed_fence_summary = Frontmatter не открыт или не закрыт строкой `---`.
malformed_fence_explanation =
    Первая строка должна состоять ровно из трёх дефисов, и ещё три должны закрывать поля. Два или четыре дефиса, `+++`
    или длинное тире, в которое текстовый редактор превращает `---`, frontmatter не открывают, а `...` его не закрывает.
malformed_fence_opening_help = откройте и закройте поля строкой из трёх дефисов
malformed_fence_unclosed = его frontmatter не закрыт строкой `---`
malformed_fence_unclosed_help = напишите `---` под последним полем
