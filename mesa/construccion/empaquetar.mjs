// Bundles web/ with esbuild into `salida`, and prints what each entry point became.

import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";

const { paquetes, web, salida, modulos, estilos, obreros, modelos } = JSON.parse(process.argv[2]);
const esbuild = createRequire(import.meta.url)(join(paquetes, "esbuild"));

/** Takes npm packages from the lock file's own folder, whatever node_modules lies around the sources. */
const soloLosFijados = {
  name: "solo-los-fijados",
  /** @param {import("esbuild").PluginBuild} build */
  setup(build) {
    build.onResolve({ filter: /^[@a-z][^:]*$/ }, ({ path, kind, resolveDir }) =>
      resolveDir.startsWith(paquetes) || kind === "entry-point"
        ? null
        : build.resolve(path, { kind, resolveDir: paquetes }),
    );
  },
};

/** A style sheet's render is the site's own copy, at the address that scripts and pages use too. */
const modelosDelSitio = {
  name: "modelos-del-sitio",
  /** @param {import("esbuild").PluginBuild} build */
  setup(build) {
    build.onResolve({ filter: /\/public\/modelos\// }, ({ path }) => {
      const nombre = path.split("/public/modelos/")[1];
      return nombre in modelos
        ? { path: `../modelos/${nombre}?v=${modelos[nombre]}`, external: true }
        : { errors: [{ text: `No existe public/modelos/${nombre}` }] };
    });
  },
};

/** @param {string[]} entradas @param {import("esbuild").BuildOptions} opciones */
async function empaquetar(entradas, opciones) {
  const { metafile } = await esbuild.build({
    absWorkingDir: web,
    entryPoints: entradas.map((ruta) => ({
      in: `./${ruta}`,
      out: ruta.replace(/\.\w+$/, "").replaceAll("/", "-"),
    })),
    outdir: salida,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    charset: "utf8",
    metafile: true,
    legalComments: "none",
    logLevel: "error",
    target: ["chrome111", "safari16.4", "ios16.4", "firefox121"],
    loader: { ".webp": "file", ".woff2": "file" },
    plugins: [soloLosFijados, modelosDelSitio],
    ...opciones,
  });
  return Object.entries(metafile.outputs).map(([ruta, { entryPoint, imports, inputs }]) => ({
    archivo: relative(salida, join(web, ruta)),
    entrada: entryPoint ?? null,
    importa: imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
    fuentes: Object.keys(inputs),
  }));
}

try {
  const salidas = await Promise.all([
    empaquetar(modulos, { format: "esm", splitting: true }),
    empaquetar(estilos, {}),
    empaquetar(obreros, { format: "iife" }),
  ]);
  console.log(JSON.stringify(salidas.flat()));
} catch {
  process.exitCode = 1; // esbuild has printed the cause
}
