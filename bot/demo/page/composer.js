// The command box and its suggestions.

import { $, element } from "./dom.js";

const [box, list, picker] = [$("command"), $("suggestions"), $("file")];

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** `ask` and `act` send an action to the demo; `channel` gives the one that is open. */
export function startComposer({ ask, act, channel }) {
  let offered = [];
  let marked = -1;
  let latest = 0;

  function show(suggestions, mark = -1) {
    [offered, marked] = [suggestions, suggestions.length ? mark : -1];
    list.replaceChildren(...offered.map((one, index) =>
      element("li", { id: `suggestion-${index}`, role: "option", ariaSelected: index === marked, onclick: () => take(one) },
        one.label, element("small", {}, one.detail))));
    list.hidden = !offered.length;
    box.ariaExpanded = !list.hidden;
    box.setAttribute("aria-activedescendant", list.children[marked]?.id ?? "");
    list.children[marked]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    latest++;
    show([]);
  }

  async function suggest(mark) {
    const mine = ++latest;
    marked = -1;
    const { suggestions = [] } = await ask({ do: "suggest", channel: channel(), text: box.value });
    if (mine === latest) show(suggestions, mark);
  }

  function take(suggestion, maySend = true) {
    box.value = suggestion.text;
    if (suggestion.complete && maySend) send();
    else suggest();
  }

  async function send(file) {
    const text = box.value;
    if (!text.trim()) return;
    close();
    box.value = "";
    const answer = await act({ do: "send", channel: channel(), text, file });
    if (answer.refusal || answer.text) box.value ||= answer.text ?? text;
    if (answer.needs_file) picker.click();
    else if (answer.text) suggest(0);
  }

  box.oninput = box.onclick = () => {
    $("notice").hidden = true;
    suggest();
  };
  box.onblur = close;
  list.onmousedown = (event) => event.preventDefault(); // keeps the focus in the box
  box.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offered.length) show(offered, (Math.max(marked, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
    else if (step) suggest(0);
    else if (event.key === "Escape") close();
    else if (event.key === "Tab" && !event.shiftKey && box.value && offered.length) take(offered[Math.max(marked, 0)], false);
    else if (event.key === "Enter" && marked >= 0) take(offered[marked]);
    else return;
    event.preventDefault();
  };
  $("composer").onsubmit = (event) => {
    event.preventDefault();
    box.focus();
    send();
  };
  picker.onchange = async () => {
    const [file] = picker.files;
    if (file) await send({ name: file.name, data: await base64(file) });
    picker.value = "";
  };
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.closest("input, dialog")) box.focus();
  });
}
