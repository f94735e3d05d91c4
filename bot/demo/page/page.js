// Keeps the page in step with the demo. The address is #games, #channel or #channel/message.

import { startComposer } from "./composer.js";
import { fillIn } from "./dialogs.js";
import { $, element } from "./dom.js";
import { isPending, isPrivate, render } from "./message.js";

const OFFLINE = "The demo is not running. Start it again, and this page will carry on.";
const log = $("log");
const messages = new Map();
let names = { channels: {} };
let table;
let open = null; // the channel shown, or null for the list of games
let acted = false; // whether replies are to this page, and so should be brought into view
let pressed = null; // the message of the latest press
let keptInView = null; // until the player scrolls
let focusLabel = null; // of the control that had the focus when it was pressed

function notify(text) {
  Object.assign($("notice"), { textContent: text ?? "", hidden: !text });
}

async function ask(action) {
  try {
    return await (await fetch("/actions", { method: "POST", body: JSON.stringify(action) })).json();
  } catch {
    return { refusal: OFFLINE };
  }
}

async function act(action) {
  acted = true;
  if (action.do !== "submit") {
    pressed = action.do === "press" ? action.message : null;
    keptInView = $(pressed) ?? keptInView;
    focusLabel = action.do === "send" ? null : document.activeElement.textContent;
  }
  document.body.ariaBusy = true;
  const answer = await ask(action);
  document.body.ariaBusy = false;
  notify(answer.refusal);
  if (answer.form) fillIn(answer.form, names, (components) => act({ do: "submit", form: answer.form.id, components }));
  return answer;
}

const messagesIn = (channel) => [...messages.values()].filter((message) => message.channel === channel);

function reveal(node) {
  keptInView = node;
  node?.scrollIntoView({ block: node.offsetHeight > log.clientHeight ? "start" : "nearest" });
}

/** Puts the focus back among the controls after they were replaced, so that play by keyboard goes on. */
function refocus(node) {
  if (focusLabel === null || !node || !(document.activeElement === document.body || log.contains(document.activeElement))) return;
  const controls = [...node.querySelectorAll(".controls button:enabled")];
  (controls.find((one) => one.textContent === focusLabel) ?? node.querySelector(".controls") ?? node).focus({ preventScroll: true });
}

const drawn = (message) => render(message, names, act);

/** How far a thread's game has come, by the headings of its boards. */
function progressIn(channel) {
  const headings = messagesIn(channel).filter((message) => !isPrivate(message))
    .map(({ content }) => /^(?:<@\d+> )?\*\*(?:(Game over)|[^*\n]+\*\* · ([^·*\n]+) ·)/.exec(content));
  const latest = headings.findLast(Boolean);
  return latest?.[1] ?? latest?.[2];
}

function showChannels() {
  const listed = Object.keys(names.channels).filter((id) => id === table || id === open || messagesIn(id).length);
  $("channels").replaceChildren(...listed.reverse().map((id) => {
    const name = id === table ? "# table" : names.channels[id].replace(/ · You$/, "");
    const progress = id === table ? "Help and commands" : progressIn(id);
    return element("a", { href: `#${id}`, ariaCurrent: id === open ? "page" : null }, name, element("small", {}, progress));
  }));
}

function route() {
  const [channel, message] = location.hash.slice(1).split("/");
  open = Object.hasOwn(names.channels, channel) ? channel : null;
  $("home").hidden = open !== null;
  log.hidden = open === null;
  document.title = open ? `${names.channels[open]} · Soloist` : "Soloist";
  const showBoard = () => act({ do: "send", channel: open, text: "/board" });
  const empty = element("button.primary.empty", { onclick: showBoard }, "Show the board");
  log.replaceChildren(empty, ...messagesIn(open).map(drawn));
  showChannels();
  $("channels").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  reveal($(message) ?? log.lastElementChild);
  refocus(keptInView);
}

function go(channel) {
  history.pushState(null, "", `#${channel}`);
  route();
}

function showGames(games) {
  $("games").replaceChildren(...games.map(({ id, title, goal }) => {
    const start = async () => {
      card.disabled = true;
      await act({ do: "start", game: id });
      card.disabled = false;
    };
    const card = element("button.game", { onclick: start, ariaLabel: `Play ${title}` },
      element("img", { src: `/covers/${id}`, alt: "" }),
      element("span", {}, element("b", {}, title), element("small", {}, goal), element("span.play", {}, "Play")));
    return card;
  }));
}

/** Where a reply belongs: in its channel or, if all that it does is point to a thread, there. */
function destination(reply) {
  const thread = /^[^\n]*<#(\d+)>\.?$/.exec(reply.content)?.[1];
  const points = isPrivate(reply) && !reply.components.length && thread !== table && thread in names.channels;
  return points ? thread : reply.channel;
}

/** Waits a moment for a message's pictures, so that the board does not blink when it is replaced. */
function loaded(node) {
  const images = [...node.querySelectorAll("img")].map((image) => Object.assign(image, { loading: "eager" }).decode());
  return Promise.race([Promise.allSettled(images), new Promise((resolve) => setTimeout(resolve, 500))]);
}

function begin(update) {
  messages.clear();
  for (const message of update.messages) messages.set(message.id, message);
  table = update.table;
  notify(null);
  showGames(update.games);
  if (!location.hash) history.replaceState(null, "", `#${update.resume ?? "games"}`);
  route();
}

async function apply(update) {
  names = update.names;
  if (update.games) return begin(update);
  const nodes = new Map(update.messages.filter(({ channel }) => channel === open).map((one) => [one.id, drawn(one)]));
  await Promise.all([...nodes.values()].map(loaded));
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  let wanted, elsewhere;
  for (const message of update.messages) {
    const before = messages.get(message.id);
    const isNew = !before || isPending(before);
    messages.set(message.id, message);
    if (message.channel === open) {
      const node = nodes.get(message.id) ?? drawn(message);
      if (keptInView?.id === message.id) keptInView = node;
      if ($(message.id)) $(message.id).replaceWith(node);
      else log.append(node);
      if (isNew ? acted || atEnd : message.id === pressed && message.components.length && !wanted) wanted = node;
    }
    if (acted && isNew && message.is_reply && !isPending(message)) elsewhere = destination(message);
  }
  for (const id of update.gone) {
    messages.delete(id);
    $(id)?.remove();
  }
  if (elsewhere && elsewhere !== open) return go(elsewhere);
  showChannels();
  if (wanted?.id === pressed) pressed = null;
  reveal(wanted ?? (keptInView?.isConnected === false ? log.lastElementChild : keptInView));
  if (wanted || document.activeElement === document.body) refocus(keptInView);
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/updates`);
  let applied = Promise.resolve();
  socket.onmessage = ({ data }) => {
    applied = applied.then(() => apply(JSON.parse(data))).catch(reportError);
  };
  socket.onclose = () => {
    notify(OFFLINE);
    setTimeout(connect, 1000);
  };
}

for (const scrolling of ["wheel", "touchmove", "pointerdown"]) {
  log.addEventListener(scrolling, () => (keptInView = null), { passive: true });
}
log.addEventListener("load", () => reveal(keptInView), true);
addEventListener("resize", () => reveal(keptInView));
addEventListener("hashchange", route);
document.addEventListener("visibilitychange", () => (acted = false));
startComposer({ ask, act, channel: () => open ?? undefined });
connect();
