/** In the offline file, the address of its copy of a file of the build. scripts/offline.js puts each in a link. */
export function inlinedFile(path: string): string | undefined {
  return document.querySelector<HTMLLinkElement>(`link[data-file="${CSS.escape(path)}"]`)?.href;
}

/** src/site.rs words these. A number is the status that the server answered. */
type Unread = "offline" | "cross-origin" | "unreachable" | number;

/** Resolves to the bytes of a file beside the page, or to why it could not be read. */
export async function readSiteFile(path: string): Promise<Uint8Array | Unread> {
  const inlined = inlinedFile(path);
  if (!inlined && location.protocol === "file:") return "offline";
  try {
    const address = new URL(path, location.href);
    if (!inlined && address.origin !== new URL(location.href).origin) return "cross-origin";
    const response = await fetch(inlined ?? address);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : response.status;
  } catch {
    return "unreachable";
  }
}
