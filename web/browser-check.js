// Says why the page will not start, where its own script cannot. It is not compiled, so it keeps to old syntax.
{
  const tell = (text) => {
    if (document.getElementById("cannot-start")) return;
    const notice = document.body.appendChild(document.createElement("p"));
    notice.id = "cannot-start";
    notice.setAttribute("role", "alert");
    notice.style.margin = "2em";
    notice.textContent = text;
  };
  // These came last to Safari, to Firefox and to Chrome.
  const isRecent =
    "DecompressionStream" in window && "toReversed" in [] && CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) {
    tell("This browser is too old for Levelscope, which needs Chrome or Edge 111, Firefox 115, or Safari or iOS 16.4.");
  } else if (typeof WebAssembly === "undefined") {
    tell("Levelscope needs WebAssembly, which is turned off in this browser, as in Apple's Lockdown Mode.");
  }
  const onError = (event) => {
    if (event.target.type === "module") tell("Levelscope could not be downloaded. Check your connection, then reload.");
  };
  addEventListener("error", onError, true);
}
