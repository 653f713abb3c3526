// The browser's half of answer_box.py.

function render({ model, el }) {
  el.innerHTML = `<form class="ak-line"><label class="ak-field"><span></span>
    <input type="text" autocomplete="off"></label>
    <button class="ak-button ak-primary"></button></form>`;
  const [form, label, input, button] = el.querySelectorAll("form, span, input, button");
  // JupyterLab would take Enter for its own commands.
  el.dataset.lmSuppressShortcuts = "true";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send({ answer: input.value });
  });
  // JupyterLab keeps a form from submitting itself on Enter.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });

  function paint() {
    label.textContent = model.get("description");
    input.placeholder = model.get("placeholder");
    button.textContent = model.get("submit");
    // The button is about to go, and would take the keyboard's focus with it.
    if (model.get("locked") && document.activeElement === button) input.focus();
    input.readOnly = button.hidden = model.get("locked");
    if (model.get("locked")) input.value = model.get("value");
  }
  for (const name of ["description", "placeholder", "submit", "locked"]) {
    model.on(`change:${name}`, paint);
  }
  input.value = model.get("value");
  paint();
}

export default { render };
