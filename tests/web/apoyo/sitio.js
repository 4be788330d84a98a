// What the build would tell the page. Import this before anything of web/.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const RAIZ = fileURLToPath(new URL("../../..", import.meta.url));
export const PYTHON =
  process.env.MESA_PYTHON ??
  [`${RAIZ}.venv/bin/python`, `${RAIZ}.venv/Scripts/python.exe`].find(existsSync) ??
  "python3";

globalThis.__sitio ??= JSON.parse(
  execFileSync(PYTHON, ["-m", "tests.web.apoyo.motor", "sitio"], { cwd: RAIZ }),
);
