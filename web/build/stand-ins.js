/**
 * Pyodide and NumPy import these as they start, for work that the lab never asks of them. Each
 * stand-in holds just what is read at the start, and spares all that the real module imports.
 */

/** In the standard library, by path. */
export const LIBRARY = {
  // The event loop, with sockets, TLS, subprocesses and logging. The bridge awaits nothing.
  "asyncio/__init__.py": `
class InvalidStateError(Exception): pass
def get_event_loop(): raise RuntimeError("The lab's Python has no event loop.")`,
  "pyodide/webloop.py": "def _initialize_event_loop(): pass",
  // The installer of wheels, with every archive format. The worker unpacks the packages itself.
  "pyodide/_package_loader.py": `
import pathlib, site
SITE_PACKAGES, DSO_DIR = map(pathlib.Path, [site.getsitepackages()[0], "/usr/lib"])
def init_loaded_packages(): pass`,
};

/** In NumPy. These only attach docstrings to its compiled functions. */
export const PACKAGES = {
  "numpy/_core/_add_newdocs.py": "",
  "numpy/_core/_add_newdocs_scalars.py": "",
};
