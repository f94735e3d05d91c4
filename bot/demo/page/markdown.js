// Discord's markdown. `names` are those of users, roles and channels, by id.

import { element, link } from "./dom.js";

const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };

function time(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(ahead) >= size) ?? ["second", 1];
  const text = style === "R"
    ? new Intl.RelativeTimeFormat().format(Math.round(ahead / size), unit)
    : date.toLocaleString([], TIME_STYLES[style]);
  return element("time", { title: date.toLocaleString() }, text);
}

function address(url, names) {
  const channel = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];
  return channel ? link("a.mention", url, `#${names.channels[channel] ?? "unknown"} ›`) : link("a", url, url);
}

const styled = (tag) => ([, text], names) => element(tag, {}, inline(text, names));

// At each place, the first of these that matches is taken.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(`{1,2})(.+?)\1/sy, ([, , code]) => element("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)\*(?!\*)/sy, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, ([, text], names) => element("span.spoiler", { tabIndex: 0 }, inline(text, names))],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => time(Number(seconds), style)],
  [/<@[!&]?(\d+)>/y, ([, id], names) => element("span.mention", {}, `@${names.users[id] ?? names.roles[id] ?? "unknown"}`)],
  [/<#(\d+)>/y, ([, id], names) => element("a.mention", { href: `#${id}` }, `#${names.channels[id] ?? "unknown"}`)],
  [/<(\/[\w -]+):\d+>/y, ([, command]) => element("span.mention", {}, command)],
  [/<a?(:\w+:)\d+>/y, ([, emoji]) => emoji],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([, text, url], names) => link("a", url, inline(text, names))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], names) => address(url, names)],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([url], names) => address(url, names)],
  [/.[^\\`*_~|<[h]*/suy, ([text]) => text],
];

export function inline(text, names) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of INLINE) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (found) {
        at += found[0].length;
        nodes.push(make(found, names));
        break;
      }
    }
  }
  return nodes;
}

const LINES = [
  [/^-# (.*)/, "p.small"],
  [/^#{1,3} (.*)/, "h3"],
  [/^> ?(.*)/, "blockquote"],
  [/^ *[-*] (.*)/, "p.item"],
  [/(.*)/s, "p"],
];

export function markdown(text, names) {
  return text.split(/\n?```(?:\w*\n)?(.*?)```\n?/s).flatMap((part, index) => {
    if (index % 2) return element("pre", {}, part);
    return (part ? part.split("\n") : []).map((line) => {
      const [pattern, kind] = LINES.find(([pattern]) => pattern.test(line));
      return element(kind, {}, inline(pattern.exec(line)[1], names));
    });
  });
}
