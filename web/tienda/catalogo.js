// What the shop sells, and what the choices that cost nothing are called.

/** @typedef {"sombrero" | "gafas" | "ropa" | "dados" | "mantel"} Ranura */

/** Each thing's name and price, cheapest first. @type {Record<Ranura, Record<string, [string, number]>>} */
export const CATALOGO = {
  sombrero: {
    gorra: ["Cachucha", 4],
    flores: ["Corona de flores", 20],
    boina: ["Boina", 60],
    lana: ["Gorro de lana", 110],
    aguadeno: ["Aguadeño", 200],
    detective: ["De detective", 280],
    vueltiao: ["Sombrero vueltiao", 450],
  },
  gafas: {
    redondas: ["Redonditas", 10],
    bigote: ["Bigote postizo", 40],
    sol: ["De sol", 90],
    corazones: ["De corazones", 160],
    antifaz: ["Antifaz de carnaval", 300],
  },
  ropa: {
    camiseta: ["La tricolor", 30],
    pijama: ["Piyama", 80],
    carriel: ["Poncho y carriel", 150],
    ruana: ["Ruana", 220],
    pollera: ["Pollera", 320],
    gala: ["Traje de gala", 400],
  },
  dados: {
    cafe: ["De café", 50],
    amor: ["De corazones", 180],
    esmeralda: ["Oro y esmeraldas", 500],
  },
  mantel: {
    margaritas: ["Margaritas", 25],
    cafetal: ["Cafetal", 120],
    estrellas: ["Estrellitas", 240],
    mochila: ["Tejido de mochila", 350],
  },
};

/** Each shelf's title, and what it calls having none of its things. @type {Record<Ranura, [string, string]>} */
export const ESTANTES = {
  sombrero: ["Sombreros", "Sin sombrero"],
  gafas: ["Gafas", "Sin gafas"],
  ropa: ["Ropa", "La de siempre"],
  dados: ["Dados", "Los de siempre"],
  mantel: ["Manteles", "Los de siempre"],
};

/** @type {Record<"piel" | "pelo" | "peinado", Record<string, string>>} */
export const RASGOS = {
  piel: {
    porcelana: "Muy clara",
    clara: "Clara",
    triguena: "Trigueña",
    canela: "Canela",
    morena: "Morena",
    ebano: "Oscura",
  },
  pelo: {
    negro: "Negro",
    cafe: "Café",
    castano: "Castaño",
    cobrizo: "Cobrizo",
    rubio: "Rubio",
    canoso: "Canoso",
  },
  peinado: {
    corto: "Corto",
    copete: "Copete",
    rapado: "Bajito",
    crespos: "Afro",
    coletas: "Colitas",
    trenzas: "Trenzas",
    largo: "Suelto",
    melena: "Capul",
    mono: "Moña",
    calvo: "Sin pelo",
  },
};
