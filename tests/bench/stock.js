/** A worker that starts Pyodide as it is shipped, and imports NumPy. */

import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL(location.search.slice(1), location.href).href);
pyodide.runPython("import numpy");
postMessage("live");
