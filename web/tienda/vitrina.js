// The shop without its screen: what is worn, what is being tried on, and what can be bought.

import { aspectoDe } from "../comun/ropero.js";
import { bolsa } from "../libro/cuentas.js";
import { cambiarPerfil, perfilDe } from "../libro/perfil.js";
import { CATALOGO } from "./catalogo.js";

/** @import { Rol } from "../comun/tipos.js" */
/** @import { Libro } from "../libro/libro.js" */
/** @import { RASGOS, Ranura } from "./catalogo.js" */

/** @param {string} ranura @returns {ranura is "dados" | "mantel"} */
const esDeLaMesa = (ranura) => ranura === "dados" || ranura === "mantel";

export class Vitrina {
  /** What is being tried on. It is never saved. @type {{ranura: Ranura, id: string} | null} */
  prueba = null;
  #libro;

  /** @param {Libro} libro @param {Rol} rol The doll being dressed. */
  constructor(libro, rol) {
    this.#libro = libro;
    this.rol = rol;
  }

  /** A thing is the couple's: both dolls may wear it at once. @param {Ranura} ranura @param {string | null} id */
  tienen(ranura, id) {
    return id === null || this.#libro.compras().has(`${ranura}:${id}`);
  }

  /** A doll as the mirror shows it. @param {Rol} [rol] */
  quien(rol = this.rol) {
    const perfil = perfilDe(this.#libro, rol);
    const { prueba } = this;
    if (!prueba || rol !== this.rol || esDeLaMesa(prueba.ranura)) return perfil;
    return { ...perfil, aspecto: { ...perfil.aspecto, [prueba.ranura]: prueba.id } };
  }

  /** What the mirror shows in a slot. @param {Ranura | keyof typeof RASGOS} ranura @returns {string | null} */
  puesto(ranura) {
    if (this.prueba?.ranura === ranura) return this.prueba.id;
    if (!esDeLaMesa(ranura)) return aspectoDe(this.quien())?.[ranura] ?? null;
    const id = this.#libro.dato(ranura);
    return typeof id === "string" && Object.hasOwn(CATALOGO[ranura], id) ? id : null;
  }

  /** Puts on what is theirs, and only tries on the rest. @param {Ranura} ranura @param {string | null} id */
  escoger(ranura, id) {
    this.prueba = id === null || this.tienen(ranura, id) ? null : { ranura, id };
    if (!this.prueba) this.poner(ranura, id);
  }

  /** @param {Ranura | keyof typeof RASGOS} ranura @param {string | null} id */
  poner(ranura, id) {
    if (esDeLaMesa(ranura)) return this.#libro.fijar(ranura, id);
    const { aspecto } = perfilDe(this.#libro, this.rol);
    cambiarPerfil(this.#libro, this.rol, { aspecto: { ...aspecto, [ranura]: id } });
  }

  /** The thing being tried on, and the coins that they lack for it. */
  get oferta() {
    if (!this.prueba) return null;
    const { ranura, id } = this.prueba;
    const [nombre, deLista] = CATALOGO[ranura][id];
    // The partner may buy it while it is on.
    const precio = this.tienen(ranura, id) ? 0 : deLista;
    return { nombre, precio, faltan: Math.max(0, precio - bolsa(this.#libro)) };
  }

  /** Buys the thing being tried on, and leaves it on. @returns {boolean} Whether it could. */
  comprar() {
    const { prueba, oferta } = this;
    if (!prueba || !oferta || oferta.faltan) return false;
    if (oferta.precio) this.#libro.comprar(`${prueba.ranura}:${prueba.id}`, oferta.precio);
    this.escoger(prueba.ranura, prueba.id);
    return true;
  }
}
