// An embed fills whatever frame it is given, and tells its parent which height would suit it.

const LOWEST = 420;
const HIGHEST = 800;

/** Posts `{ type: "whichagent:height", height }` now, and whenever that changes. */
export function reportHeight(): void {
  let last: number | undefined;
  const report = () => {
    const lacking = lackingHeight();
    const height = Math.min(Math.max(innerHeight + lacking, LOWEST), HIGHEST);
    if (height !== last) parent.postMessage({ type: "whichagent:height", height }, "*");
    last = height;
  };
  new MutationObserver(report).observe(document.body, { childList: true, subtree: true, characterData: true });
  addEventListener("resize", report);
}

/** Takes `{ type: "whichagent:theme", theme }` from the page around it, so that a change of theme loses no edit. */
export function followHostTheme(): void {
  addEventListener("message", ({ data, source }) => {
    const isTheme = source === parent && data?.type === "whichagent:theme" && ["light", "dark"].includes(data.theme);
    if (isTheme) document.documentElement.dataset.theme = data.theme;
  });
}

/** How much more a panel that is shown alone needs to show whole. */
function lackingPanelHeight(): number {
  const panel = document.querySelector(".has-one-pane .result-pane.is-current .tab-panel");
  const content = panel?.lastElementChild;
  if (!panel || !content) return 0;
  const padding = Number.parseFloat(getComputedStyle(panel).paddingBottom);
  const end = content.getBoundingClientRect().bottom + panel.scrollTop + padding;
  return Math.ceil(end - panel.getBoundingClientRect().bottom) + document.body.offsetHeight - innerHeight;
}

/** How much more the open file and its problems need to show whole. It is negative when there is room to spare. */
function lackingHeight(): number {
  const text = document.querySelector(".editor-pane .cm-scroller");
  const lastLine = text?.querySelector(".cm-content > :last-child");
  if (!text?.clientHeight || !lastLine) return lackingPanelHeight();
  const padding = Number.parseFloat(getComputedStyle(lastLine.parentElement as Element).paddingBottom);
  const end = lastLine.getBoundingClientRect().bottom + text.scrollTop + padding;
  const problems = document.querySelector(".editor-pane .problems .pane-scroll");
  const hidden = problems ? problems.scrollHeight - problems.clientHeight : 0;
  return Math.ceil(end - text.getBoundingClientRect().bottom) + hidden + document.body.offsetHeight - innerHeight;
}
