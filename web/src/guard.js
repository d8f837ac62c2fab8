/** Says why the lab cannot start. It is inlined, in old syntax, so that it runs when nothing else does. */

/** @param {string} reason the id of the paragraph that explains it */
function refuse(reason) {
  document.documentElement.setAttribute("data-state", "error");
  for (const id of ["cannot-run", reason]) document.getElementById(id)?.removeAttribute("hidden");
}

const needed = ["WebAssembly", "Worker", "DecompressionStream", "HTMLDialogElement"];
if (location.protocol === "file:") {
  refuse("from-file");
} else if (needed.some((name) => !Reflect.get(window, name)) || !Array.prototype.toSorted) {
  refuse("too-old");
} else {
  addEventListener("load", () => {
    if (!document.getElementById("app")?.firstChild) refuse("not-loaded");
  });
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
}
