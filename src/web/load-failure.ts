/** Says that a file of the site did not arrive, and what usually causes that. */
export function loadFailure(address: string): string {
  const name = address.startsWith("data:") ? "its program" : new URL(address).pathname.split("/").at(-1);
  // A browser does not say which of a script's files it is.
  const imports = address.endsWith(".js") ? ", or a file that this imports" : "";
  const isSandboxed = origin === "null" && location.protocol !== "file:";
  const advice = isSandboxed
    ? "In a sandboxed frame, the server that hosts the playground must send the header Access-Control-Allow-Origin: *."
    : "The network may be down, or the site may have been updated just now. Reload the page to try again.";
  return `The playground could not start. It could not load ${name}${imports}. ${advice}`;
}
