import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";

/** The blank border that scanners need, in squares. */
const MARGIN = 4;

/** The `viewBox` and the path of an SVG picture. */
export function qrCode(text: string): [string, string] {
  const code = generate(text);
  const side = code.size + 2 * MARGIN;
  return [`${-MARGIN} ${-MARGIN} ${side} ${side}`, toSvgPath(code)];
}
