let trouble: string | undefined;

/** Why the browser kept nothing the last time that it was asked to, if so. */
export const storageTrouble = (): string | undefined => trouble;

export function reportFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  report(isFull ? "the browser's storage is full" : "the browser denies this page its storage");
}

export function reportSuccess(): void {
  report(undefined);
}

function report(cause: string | undefined): void {
  if (cause === trouble) return;
  trouble = cause;
  // Later, because the app may be in the middle of a render.
  queueMicrotask(() => dispatchEvent(new Event("storagetrouble")));
}
