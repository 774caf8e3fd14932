// Tells the other tabs when a draft is written or deleted, so that none of them shows old text and says "Saved".

/** By a draft's id: the revision that another tab has written last, or `null` if it deleted the draft. */
const news = new Map<string, string | null>();
let channel: BroadcastChannel | undefined;

/** From now on, the window gets a `draftnews` event when another tab has written or deleted a draft. */
export function watchOtherTabs(): void {
  channel = new BroadcastChannel("whichagent:drafts");
  // A tab that is out of sight catches up when it is looked at.
  const tell = () => document.hidden || dispatchEvent(new Event("draftnews"));
  channel.onmessage = ({ data: [id, revision] }: MessageEvent<[string, string | null]>) => {
    news.set(id, revision);
    tell();
  };
  document.addEventListener("visibilitychange", tell);
}

export const newsOf = (id: string): string | null | undefined => news.get(id);

/** Says that this tab has written that revision or, with `null`, deleted the draft. */
export function announce(id: string, revision: string | null): void {
  news.delete(id);
  channel?.postMessage([id, revision]);
}
