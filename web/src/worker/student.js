/**
 * The second worker, which runs a student's code. It shares nothing with the lab's, so it can be
 * killed at any time. Its RUNTIME has the whole of NumPy and of the standard library.
 */

import { gunzipSync } from "fflate";
import { startPython } from "./python.js";

const PAGE_BYTES = 65_536;
const SIGINT = 2;
let deadline = Infinity;
/** @type {(request: string, post: (message: string) => void) => void} */
let run;

/** Python takes a refusal for a MemoryError. Left alone, it would grow until the tab was killed. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > RUN_LIMITS.bytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Python polls this for Ctrl+C. A static host cannot share real memory, so it reads the clock. */
const interrupts = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_cleared) {},
};

const allowTime = () => (deadline = performance.now() + 1000 * RUN_LIMITS.seconds);

/** @param {{fresh: boolean, touchPoints: number}} options */
async function boot(options) {
  try {
    limitMemory();
    const entry = "kernellab.homework.exercises.running";
    const pyodide = await startPython(options, (loading) => postMessage({ loading }), {
      entry,
      env: {},
      unzip: (_, data) => gunzipSync(new Uint8Array(data)),
    });
    pyodide.setInterruptBuffer(/** @type {any} */ (interrupts));
    run = pyodide.pyimport(entry).run_for_page;
    postMessage({ ready: true });
  } catch (error) {
    postMessage({ failed: `${error}` });
  }
}

self.onmessage = ({ data }) => {
  if (data.boot) return boot(data.boot);
  try {
    allowTime();
    run(data.request, (message) => {
      if (message.startsWith('{"report"')) allowTime(); // the picture has its own
      postMessage({ message });
    });
  } catch (error) {
    postMessage({ crashed: `${error}` });
  }
  deadline = Infinity;
};
