import { arrancarLaPagina } from "../app/arranque.js";

if (!document.documentElement.dataset.antiguo) arrancarLaPagina();
