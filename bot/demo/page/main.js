// The frame round the chat: channels, players and the clock.

import { clear, mention, write } from "./composer.js";
import { act } from "./controls.js";
import { jumpTo, showMessages } from "./log.js";
import { $, ask, make, notify, session, word } from "./session.js";
import { avatar, entry, openMenu } from "./sheet.js";
import { duration, formatted, now } from "./time.js";

const SKIPS = [60, 300, 3600, 6 * 3600, 86400];
const SIGNS = { text: "#", thread: "↳", dm: "@" };
const LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/;
let placesDrawn;

const here = () => session.chat.channels.find(({ id }) => id === session.chat.channel);
const total = (places) => places.reduce((sum, { pings }) => sum + pings, 0);
const mark = (pings, unread) =>
  make("span", { className: pings ? "mark pings" : unread ? "mark unread" : "mark" }, pings && String(pings));

async function open(channel, message) {
  document.body.classList.remove("drawer-open");
  const { error } = await ask("look", { channel });
  if (error) notify(word("no-access"));
  else if (message) jumpTo(message);
}

// Another player has another DM, and may not see this thread.
async function playAs(player) {
  document.body.classList.remove("drawer-open");
  const { error } = await ask("look", { player });
  if (error) await ask("look", { player, channel: null });
}

function person({ name, pings }) {
  const about = name === session.setting.moderator && word("moderator");
  return { icon: avatar(name), label: name, about, mark: mark(pings), chosen: name === session.chat.player };
}

function openPerson(name) {
  const usable = here().kind !== "dm" && session.chat.players.some((player) => player.name === name);
  const commands = Object.entries(usable ? session.setting.personCommands : {}).map(([text, label]) => (
    { icon: avatar(session.setting.bot), label, pick: () => act("person", { text, values: [{ name }] }) }
  ));
  const icon = make("span", { className: "sign" }, "@");
  openMenu(name, [...commands, { icon, label: word("mention"), pick: () => mention(name) }]);
}

function showPlaces() {
  const { player, players, channel, channels } = session.chat;
  const places = JSON.stringify([player, players, channel, channels]);
  if (places === placesDrawn) return;
  placesDrawn = places;
  const link = ({ id, name, kind, pings, unread }) => {
    const icon = kind === "dm" ? avatar(name) : make("span", { className: "sign" }, SIGNS[kind]);
    const properties = { className: `entry ${kind}`, ariaCurrent: id === channel, onclick: () => open(id) };
    return entry({ icon, label: name, mark: mark(pings, unread) }, properties);
  };
  const heading = (key) => make("h3", {}, word(key));
  $("places").replaceChildren(
    heading("channels"),
    ...channels.filter(({ kind }) => kind !== "dm").map(link),
    heading("direct"),
    ...channels.filter(({ kind }) => kind === "dm").map(link),
    heading("play-as"),
    ...players.map((one) => entry(person(one), { ariaCurrent: one.name === player, onclick: () => playAs(one.name) })),
  );
  const { name, kind } = here();
  $("title").replaceChildren(make("span", { className: "sign" }, SIGNS[kind]), make("bdi", {}, name));
  $("box").placeholder = `${word("message")} ${kind === "dm" ? "@" : "#"}${name}`;
  $("open-drawer").querySelector(".mark").replaceWith(mark(total(channels), channels.some((c) => c.unread)));
  const others = players.filter((other) => other.name !== player);
  $("player").replaceChildren(avatar(player), make("b", {}, player), mark(total(others)));
}

session.onSetting = () => {
  document.documentElement.lang = session.setting.language;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = element.title = word(element.dataset.label);
  }
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = word(element.dataset.text);
};

session.onChat = (news, before) => {
  const moved = before?.player !== news.chat.player || before.channel !== news.chat.channel;
  showPlaces();
  if (moved) clear();
  showMessages(news, moved);
};

$("open-drawer").onclick = $("shade").onclick = () => document.body.classList.toggle("drawer-open");
$("player").onclick = () =>
  openMenu(word("play-as"), session.chat.players.map((one) => ({ ...person(one), pick: () => playAs(one.name) })));
$("members").onclick = () =>
  openMenu(word("members"), session.chat.players.map(({ name }) => (
    { ...person({ name }), chosen: false, pick: () => openPerson(name) }
  )));
$("skip").onclick = () =>
  openMenu(word("skip"), SKIPS.map((seconds) => ({
    label: duration(seconds),
    about: formatted(now() + seconds, "sent"),
    pick: () => act("skip", { seconds }, $("skip")),
  })));

$("messages").addEventListener("click", (event) => {
  const spoiler = event.target.closest(".spoiler:not(.open)");
  const target = event.target.closest("[data-name], [data-channel], [data-message], [data-command], a[href]");
  if (target?.download) return;
  if (spoiler || target) event.preventDefault();
  if (spoiler) return spoiler.classList.add("open");
  if (!target) return;
  const { name, channel, message, command } = target.dataset;
  const link = target.href?.match(LINK);
  if (name) openPerson(name);
  else if (command) write(`${command} `);
  else if (channel) open(channel, message);
  else if (message) jumpTo(message);
  else if (link) open(link[1], link[2]);
  else window.open(target.href, "_blank", "noreferrer");
});
