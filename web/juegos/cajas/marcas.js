// Each seat's mark, so that colour is never the only sign of whose a line or a box is.

import { svg } from "../../comun/dom.js";

const ESTRELLA = "M0-9L2.7-3.2 9-2.4 4.4 2 5.6 8.2 0 5.1-5.6 8.2-4.4 2-9-2.4-2.7-3.2Z";
const CORAZON = "M0 8C-13-1-7-12 0-4.5 7-12 13-1 0 8Z";

/** @param {number} asiento */
export function marca(asiento) {
  return svg(
    "svg",
    { class: "marca", viewBox: "-12 -12 24 24", "aria-hidden": true },
    svg("path", { d: asiento === 0 ? ESTRELLA : CORAZON }),
  );
}
