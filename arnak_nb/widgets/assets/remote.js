// The browser's half of demos/remote.py.

// The screen is laid out at this size, or larger in one direction, and then scaled to its box.
const LEAST = { width: 1000, height: 562 };
const KEYS = {
  ArrowRight: "next", ArrowDown: "next", PageDown: "next",
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back",
  Home: "first", End: "last",
};
const FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable=true]";
// Voilà's own parameters, which the address must keep.
const KEPT = ["theme", "token"];
const REPEAT_MS = 250;
const ZOOM = { least: 0.4, step: 0.95 };

function scale(root) {
  const factor = Math.min(root.clientWidth / LEAST.width, root.clientHeight / LEAST.height);
  if (!factor) return;
  root.style.setProperty("--ak-scale", factor);
  root.style.setProperty("--ak-screen-width", `${root.clientWidth / factor}px`);
  root.style.setProperty("--ak-screen-height", `${root.clientHeight / factor}px`);
}

// Makes content as large as its frame allows, up to its CSS's --ak-most-zoom. With `steady` it only
// shrinks, so that a lesson's table doesn't swell and jump under the finger of someone playing.
function fit(content, steady) {
  const frame = content.parentElement;
  if (!frame.clientHeight) return;
  const most = Number(getComputedStyle(content).getPropertyValue("--ak-most-zoom")) || 1;
  let zoom = (steady && Number(content.style.zoom)) || most;
  content.style.zoom = zoom;
  const spills = () =>
    frame.scrollHeight > frame.clientHeight + 1 || frame.scrollWidth > frame.clientWidth + 1;
  while (spills() && zoom > ZOOM.least) content.style.zoom = zoom *= ZOOM.step;
}

function writeAddress(address) {
  const [before, now] = [location.search, address].map((query) => new URLSearchParams(query));
  for (const name of KEPT) if (before.has(name)) now.set(name, before.get(name));
  history.replaceState(null, "", `?${now}`);
}

function toggleFullScreen(root) {
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen();
}

function listen(model, root, signal) {
  const options = { capture: true, signal };
  let engaged = false;
  let lastKeyAt = 0;
  const note = (event) => (engaged = root.contains(event.target));
  document.addEventListener("pointerdown", note, options);
  document.addEventListener("focusin", note, options);
  root.addEventListener("click", clicked, options);

  function clicked({ target }) {
    if (target.closest("[data-full-screen]")) toggleFullScreen(root);
    // These lead to tiles, where Enter must open the current one and not press this again.
    if (target.closest('[data-action="menu"], [data-action="choose"]')) {
      root.focus({ preventScroll: true });
    }
  }

  function actionOf({ key, target }) {
    if (key.toLowerCase() === "f") return () => toggleFullScreen(root);
    if (KEYS[key]) return () => model.send({ key: KEYS[key] });
    const tile = key === "Enter" && !target.closest("button, a, summary");
    const current = tile && root.querySelector(".ak-tile[aria-current]");
    return current && (() => current.click());
  }

  window.addEventListener(
    "keydown",
    (event) => {
      // When a repaint removes what had the focus, keys go to the page's body.
      const adrift = engaged && event.target === document.body;
      const ours = model.get("owns_page") || adrift || root.contains(event.target);
      const typing = event.target.matches(FIELDS) && event.target.checkVisibility();
      if (!ours || typing || event.ctrlKey || event.altKey || event.metaKey) return;
      const action = actionOf(event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      // A held key would otherwise queue up more steps than the kernel can draw.
      if (event.repeat && event.timeStamp - lastKeyAt < REPEAT_MS) return;
      lastKeyAt = event.timeStamp;
      root.focus({ preventScroll: true });
      action();
    },
    options,
  );
}

function attach(model, root, signal) {
  let frame, touched;
  const scene = () => `${model.get("scene")} ${root.clientWidth}x${root.clientHeight}`;
  const touch = (event) => (touched = event.target.closest(".ak-task") ? scene() : null);
  root.addEventListener("click", touch, { capture: true, signal });
  function refit() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      for (const content of root.querySelectorAll(".ak-fitted")) fit(content, touched === scene());
    });
  }
  function update() {
    root.lang = model.get("language");
    root.ariaLabel = model.get("label");
    root.dataset.address = model.get("address");
    if (model.get("owns_page")) writeAddress(model.get("address"));
    refit();
  }
  root.tabIndex = 0;
  root.role = "group";
  root.dataset.lmSuppressShortcuts = "true";
  const resizes = new ResizeObserver(() => (scale(root), refit()));
  const changes = new MutationObserver((records) => {
    // Hiding a widget changes its style; so does fitting, which must not set itself off.
    const matters = ({ type, target }) => type === "childList" || !target.matches(".ak-fitted");
    if (records.some(matters)) refit();
  });
  resizes.observe(root);
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ["style"] });
  model.on("change:address", update);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    changes.disconnect();
    model.off("change:address", update);
  });
  listen(model, root, signal);
  update();
}

function render({ model, el }) {
  const life = new AbortController();
  // A widget is rendered before it is put in its place.
  (function whenPlaced() {
    const root = el.closest(".ak-projector");
    if (life.signal.aborted) return;
    if (root) attach(model, root, life.signal);
    else requestAnimationFrame(whenPlaced);
  })();
  return () => life.abort();
}

export default { render };
