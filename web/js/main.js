import { holdArt } from "./art.js";
import { boot } from "./boot/index.js";
import { startShim } from "./shim.js";

startShim(boot);
holdArt();
