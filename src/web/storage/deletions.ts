// Tells the other tabs when a draft is deleted or brought back, so that none of them goes on saying "Saved".

const deletedElsewhere = new Set<string>();
let channel: BroadcastChannel | undefined;

/** From now on, the window gets a `draftdeletion` event when another tab deletes a draft or brings it back. */
export function watchDeletions(): void {
  channel = new BroadcastChannel("whichagent:deletions");
  channel.onmessage = ({ data: [id, isDeleted] }: MessageEvent<[string, boolean]>) => {
    if (isDeleted) deletedElsewhere.add(id);
    else deletedElsewhere.delete(id);
    dispatchEvent(new Event("draftdeletion"));
  };
}

export const isDeletedElsewhere = (id: string): boolean => deletedElsewhere.has(id);

export function announceDeleted(id: string): void {
  channel?.postMessage([id, true]);
}

export function announceStored(id: string): void {
  deletedElsewhere.delete(id);
  channel?.postMessage([id, false]);
}
