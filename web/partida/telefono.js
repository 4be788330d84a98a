// This page's own ledger and matches.

import { almacen } from "../guardado/local.js";
import { Libro } from "../libro/libro.js";
import { pedir } from "../motor/motor.js";
import { Partidas } from "./partidas.js";

export const libro = new Libro(almacen);
export const partidas = new Partidas({ almacen, libro, pedir, ahora: Date.now });
