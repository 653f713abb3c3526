// Shared by clickable.js and plot.js: the keyboard's way through a group of very many buttons.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Tab stops at the lit buttons, or else at the first. The arrows reach them all.
function followArrows(group) {
  const buttons = [...group.querySelectorAll("button")];
  const lit = buttons.filter((button) => button.dataset.lit === "true");
  const few = lit.length ? lit : buttons.slice(0, 1);
  // The projector keeps the arrows for its own steps.
  const stops = group.closest(".ak-projector") ? buttons : few;
  for (const button of buttons) button.tabIndex = stops.includes(button) ? 0 : -1;
  // JupyterLab would take the keys for its own commands.
  group.dataset.lmSuppressShortcuts = "true";
  group.onkeydown = (event) => {
    if (!ARROWS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    neighbour(event.target, buttons, ARROWS[event.key])?.focus();
  };
}

// The nearest button that lies wholly that way; for left and right, in the same row.
function neighbour(from, buttons, [across, down]) {
  const here = from.getBoundingClientRect();
  function distance(button) {
    const there = button.getBoundingClientRect();
    const x = there.x + there.width / 2 - here.x - here.width / 2;
    const y = there.y + there.height / 2 - here.y - here.height / 2;
    const inRow = Math.abs(y) < here.height / 2;
    if (across) return inRow && x * across > 0 ? x * across : Infinity;
    // Rows are low and wide, so the next row must win over a straighter one beyond it.
    return !inRow && y * down > 0 ? 100 * y * down + Math.abs(x) : Infinity;
  }
  const distances = buttons.map(distance);
  const least = Math.min(...distances);
  return least < Infinity ? buttons[distances.indexOf(least)] : null;
}
