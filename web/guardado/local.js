// This page's own storage.

import { Almacen } from "./almacen.js";

export const almacen = new Almacen(() => localStorage);

/** Asks the browser not to clear it when it runs short. */
export function pedirPermanencia() {
  navigator.storage?.persist?.().catch(() => {});
}
