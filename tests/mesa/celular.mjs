// The page's own mailbox client, as a phone: leaves a move and rings an endpoint. Prints the key that
// the partner would have subscribed with.

import { crearBuzon } from "../../web/red/buzon.js";
import { clavePublica } from "../../web/red/vapid.js";

const [url, ...destinos] = process.argv.slice(2);
const secreto = "5ec2e70f".repeat(4);
const buzon = crearBuzon({ servidor: { url, clave: "la-mesa" }, secreto, aparato: "el" });
await buzon.dejar("partida", { hoyo: 3 });
for (const destino of destinos) await buzon.timbrar({ destino, contacto: "https://pareja.test/mesa/" });
console.log(Buffer.from(clavePublica(secreto)).toString("hex"));
