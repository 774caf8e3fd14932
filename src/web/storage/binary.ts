/** One character for each byte, as `btoa` takes them. */
export const toBinary = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

export const fromBinary = (binary: string): Uint8Array => Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
