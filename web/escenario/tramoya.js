// The worker in which titiritero.js runs.

import { atender } from "./titiritero.js";

self.onmessage = ({ data }) => atender(data);
