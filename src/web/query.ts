// The query holds only `embed`, `readonly`, `show`, `theme` and `lang`.
const query = new URLSearchParams(location.search);

/** Whether the query has `key`, and does not set it to `0` or `false`. */
export function hasFlag(key: string): boolean {
  return query.has(key) && !/^(0|false)$/.test(query.get(key) ?? "");
}

export const queryValue = (key: string): string | undefined => query.get(key) ?? undefined;

/** The styles know `light` and `dark`. With anything else they follow the system. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = query.get("theme") ?? "auto";
}
