// Any message in Discord's classic layout: text, files, embeds and rows of controls.

import { choose, enlarge } from "./dialogs.js";
import { element, link } from "./dom.js";
import { inline, markdown } from "./markdown.js";

const BUTTON = 2;
const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };
const MENU_OF = { 5: ["users"], 6: ["roles"], 7: ["users", "roles"], 8: ["channels"] };

export const isPrivate = (message) => Boolean(message.flags & 64);
export const isPending = (message) => Boolean(message.flags & 128);

const served = (url) => url.replace(/^https:\/\/[^/]+/, "");

function picture({ url, description, width, height }) {
  const [src, alt] = [served(url), description ?? ""];
  const image = element("img", { loading: "lazy", src, alt, ...(width && { width, height }) });
  return element("button.picture", { title: "Enlarge", onclick: () => enlarge(src, alt) }, image);
}

function download({ url, filename, size }) {
  const detail = element("small", {}, `${Math.ceil(size / 1024)} KB · Download`);
  return element("a.file", { href: served(url), download: filename }, filename, detail);
}

function embed(data, names, fileOf) {
  const title = data.title && inline(data.title, names);
  const node = element("div.embed", {},
    data.thumbnail && element("div.thumbnail", {}, picture(fileOf(data.thumbnail) ?? data.thumbnail)),
    data.author && element("p.small", {}, data.author.name),
    title && element("h3", {}, data.url ? link("a", data.url, title) : title),
    markdown(data.description ?? "", names),
    (data.fields ?? []).map(({ name, value }) => [element("h4", {}, inline(name, names)), markdown(value, names)]),
    data.image && picture(fileOf(data.image) ?? data.image),
    data.footer && element("p.small", {}, data.footer.text));
  if (data.color) node.style.borderColor = `#${data.color.toString(16).padStart(6, "0")}`;
  return node;
}

function control(data, names, press) {
  const disabled = Boolean(data.disabled);
  if (data.type === BUTTON) {
    const label = [data.emoji?.name, data.label].join(" ").trim();
    if (data.url && !disabled) return link("a.button", data.url, `${label} ↗`);
    return element(`button.${BUTTON_STYLES[data.style] ?? "plain"}`, { disabled, onclick: () => press(data) }, label);
  }
  const options = data.options
    ?? MENU_OF[data.type].flatMap((kind) => Object.entries(names[kind]).map(([value, label]) => ({ value, label })));
  const shown = options.filter((option) => option.default).map((option) => option.label).join(", ");
  const onclick = () => choose(data, options, (values) => press(data, values));
  return element("button.select", { disabled, ariaHasPopup: "dialog", onclick },
    element("span", {}, shown || data.placeholder || "Choose…"));
}

/** `act` sends an action to the demo. */
export function render(message, names, act) {
  const { id, channel, attachments, embeds, components } = message;
  const press = (data, values) => act({ do: "press", channel, message: id, control: data.custom_id, kind: data.type, values });
  const fileOf = (image) => attachments.find((file) => [file.url, `attachment://${file.filename}`].includes(image?.url));
  const embedded = embeds.flatMap(({ image, thumbnail }) => [fileOf(image), fileOf(thumbnail)]);
  const loose = attachments.filter((file) => !embedded.includes(file));
  const pictures = loose.filter((file) => file.width).map(picture);
  const files = loose.filter((file) => !file.width).map(download);
  const panels = embeds.map((data) => embed(data, names, fileOf));
  const rows = components.map((row) => element("div.row", {}, row.components.map((data) => control(data, names, press))));
  const dismiss = element("button.dismiss", { onclick: () => act({ do: "dismiss", channel, message: id }) }, "Dismiss");
  const node = element("article", { id, tabIndex: -1 },
    element("header", {},
      element("b", {}, "Soloist"),
      element("time", {}, new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" })),
      message.command && element("span", {}, `/${message.command}`),
      isPrivate(message) && [element("span", {}, "Only you can see this"), dismiss]),
    isPending(message) && element("p.small", {}, "Thinking…"),
    message.content && element("div.text", {}, markdown(message.content, names)),
    pictures.length && element("div.pictures", {}, pictures),
    (panels.length || files.length) && element("div.panels", {}, files, panels),
    rows.length && element("div.controls", { tabIndex: -1 }, rows));
  const tallness = loose.reduce((sum, { width, height }) => sum + (width ? height / width : 0), 0);
  node.style.setProperty("--tallness", tallness);
  node.classList.toggle("private", isPrivate(message));
  node.classList.toggle("illustrated", pictures.length > 0);
  node.classList.toggle("live", pictures.length > 0 && rows.length > 0);
  return node;
}
