// Gestures and short phrases. The last few stay in their sender's state, so they wait with the move.

import * as v from "valibot";
import { Clave, Cuenta, lista } from "./forma.js";
import { conLosNuevos, Memoria } from "./memoria.js";

/** @import {Almacen} from "../guardado/almacen.js" */

const MAX_RECADOS = 6;
const MAX_OIDOS = 48;

export const ListaDeRecados = lista(v.object({ serie: Cuenta, partida: Clave, que: Clave }), MAX_RECADOS);
const Guardados = v.object({ enviados: ListaDeRecados, oidos: v.array(v.string()) });

export class Recados {
  #memoria;

  /** @param {Almacen} almacen */
  constructor(almacen) {
    this.#memoria = new Memoria(almacen, "recados", Guardados, { enviados: [], oidos: [] });
  }

  get enviados() {
    return this.#memoria.datos.enviados;
  }

  /** @param {string} partida Its id. @param {string} que */
  dejar(partida, que) {
    const serie = (this.enviados.at(-1)?.serie ?? 0) + 1;
    this.#memoria.cambiar({ enviados: [...this.enviados, { serie, partida, que }].slice(-MAX_RECADOS) });
  }

  /**
   * The oldest one for that match that has not been shown here. It is handed over once.
   * @param {string} partida @param {{escritor: string, recados: v.InferOutput<typeof ListaDeRecados>}[]} notas
   */
  tomar(partida, notas) {
    const { oidos } = this.#memoria.datos;
    for (const { escritor, recados } of notas) {
      const recado = recados.find(
        (uno) => uno.partida === partida && !oidos.includes(`${escritor} ${uno.serie}`),
      );
      if (!recado) continue;
      this.#memoria.cambiar({ oidos: conLosNuevos([`${escritor} ${recado.serie}`], oidos, MAX_OIDOS) });
      return recado.que;
    }
    return null;
  }
}
