// A menu's list, a form and an enlarged picture.

import { element } from "./dom.js";
import { markdown } from "./markdown.js";

const TEXT_INPUT = 4, TEXT_DISPLAY = 10, LABEL = 18, RADIO_GROUP = 21, CHECKBOX = 23;

function open(kind, title, ...children) {
  const close = element("button.close", { type: "button", ariaLabel: "Close", onclick: () => dialog.close() }, "×");
  const dialog = element(kind, { ariaLabel: title }, children, element("header", {}, element("h2", {}, title), close));
  dialog.onclose = () => dialog.remove();
  dialog.onmousedown = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function enlarge(source, description) {
  const dialog = open("dialog.picture", "Picture", element("img", { src: source, alt: description }));
  dialog.onclick = () => dialog.close();
}

const optionText = (option) =>
  element("span", {}, [option.emoji?.name, option.label].join(" ").trim(), element("small", {}, option.description));

function tickBoxes(options, type, name) {
  return options.map((option) =>
    element("label.option", {}, element("input", { type, name, value: option.value, checked: !!option.default }),
      optionText(option)));
}

const ticked = (list) => [...list.querySelectorAll(":checked")].map((box) => box.value);

/** Calls `chosen` with the values picked. The list leaves the board in view, as a choice often depends on it. */
export function choose(menu, options, chosen) {
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const finish = (values) => {
    dialog.close();
    chosen(values);
  };
  const list = element("div.options", {}, most > 1
    ? tickBoxes(options, "checkbox", "choice")
    : options.map((option) => element("button.option", { onclick: () => finish([option.value]) }, optionText(option))));
  const done = most > 1 && element("button.success", { onclick: () => finish(ticked(list)) });
  const dialog = open("dialog.menu", menu.placeholder ?? "Choose", list, done);
  if (done) {
    list.onchange = () => {
      const count = ticked(list).length;
      done.disabled = count < least || count > most;
      done.textContent = done.disabled ? `Choose ${least === most ? least : `${least} to ${most}`}` : `Done (${count})`;
    };
    list.onchange();
  }
  list.onkeydown = (event) => {
    const stops = [...list.querySelectorAll("button, input")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    else if (done && event.key === "Enter") done.click();
    else return;
    event.preventDefault();
  };
}

/** A part of a form: its element, and a function that gives its answer as Discord would. */
function field(part, names, label = part.label) {
  const { type, id, custom_id } = part;
  if (part.components) {
    const fields = part.components.map((child) => field(child, names));
    return [fields.map(([node]) => node), () => ({ type, id, components: fields.map(([, read]) => read()) })];
  }
  if (type === LABEL) {
    const [node, read] = field(part.component, names, [label, element("small", {}, part.description)]);
    return [node, () => ({ type, id, component: read() })];
  }
  if (type === TEXT_DISPLAY) return [element("div", {}, markdown(part.content, names)), () => ({ type, id })];
  if (type === TEXT_INPUT) {
    const input = element(part.style === 2 ? "textarea" : "input", {
      value: part.value ?? "",
      placeholder: part.placeholder ?? "",
      required: part.required ?? true,
      minLength: part.min_length ?? 0,
      maxLength: part.max_length ?? 4000,
    });
    return [element("label.field", {}, label, input), () => ({ type, id, custom_id, value: input.value })];
  }
  if (type === CHECKBOX) {
    const box = element("input", { type: "checkbox", checked: !!part.default });
    return [element("label.option", {}, box, label), () => ({ type, id, custom_id, value: box.checked })];
  }
  const single = type === RADIO_GROUP || part.max_values === 1;
  const boxes = tickBoxes(part.options ?? [], single ? "radio" : "checkbox", custom_id);
  const group = element("fieldset", {}, element("legend", {}, label), boxes);
  for (const radio of group.querySelectorAll("[type=radio]")) radio.required = part.required ?? true;
  const answer = () => (type === RADIO_GROUP ? { value: ticked(group)[0] ?? null } : { values: ticked(group) });
  return [group, () => ({ type, id, custom_id, ...answer() })];
}

/** Calls `submitted` with the form's answers. */
export function fillIn(form, names, submitted) {
  const fields = form.components.map((part) => field(part, names));
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submitted(fields.map(([, read]) => read()));
  };
  const parts = [fields.map(([node]) => node), element("button.primary", {}, "Submit")];
  const dialog = open("dialog.form", form.title, element("form", { onsubmit }, parts));
  dialog.onmousedown = null; // a stray click must not lose what was typed
}
