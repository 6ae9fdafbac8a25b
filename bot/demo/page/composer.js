// The box for messages and commands. The server reads the line, and says what to offer.

import { act } from "./controls.js";
import { $, ask, make, session, word } from "./session.js";
import { entry } from "./sheet.js";

const box = $("box"), panel = $("suggestions");
let offers = [], highlighted = -1, asking = false, replyTo = null;

export function write(line) {
  box.value = line;
  box.focus();
  changed();
}

export const mention = (name) => write(`${box.value}@${name} `);

export function reply(message, author) {
  replyTo = message;
  const cancel = make("button", { className: "icon", ariaLabel: word("close"), onclick: () => reply(null) }, "✕");
  $("replying").replaceChildren(make("span", {}, `${word("reply")}: `, make("b", {}, author)), cancel);
  $("replying").hidden = !message;
  if (message) box.focus();
}

// One question is out at a time, so that fast typing does not queue up behind itself.
async function changed() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  $("send").classList.toggle("ready", Boolean(box.value.trim()));
  highlight(-1);
  if (!/^\s*\/|@\w*$/.test(box.value)) return show({});
  if (asking) return;
  const text = box.value;
  asking = true;
  const answer = await ask("suggest", { text });
  asking = false;
  if (text === box.value) show(answer);
  else changed();
}

function show({ title, about, chips = [], incomplete, ...answer }) {
  offers = answer.offers ?? [];
  const pick = ({ line }) => ({ onclick: () => write(line) });
  const parts = [
    make("div", { role: "listbox" }, offers.map((offer) => entry(offer, { role: "option", ...pick(offer) }))),
    chips.length && make("div", { className: "chips" }, chips.map((chip) => make("button", pick(chip), chip.label))),
    title && make("p", {}, make("b", {}, title), " ", make("bdi", {}, about)),
  ];
  panel.replaceChildren(...parts.filter(Boolean));
  panel.hidden = !title && !offers.length;
  highlight(incomplete && offers.length ? 0 : -1);
}

function highlight(index) {
  highlighted = index;
  panel.querySelectorAll("[role=option]").forEach((option, place) => {
    option.classList.toggle("highlighted", place === index);
    if (place === index) option.scrollIntoView({ block: "nearest" });
  });
}

async function send() {
  const text = box.value, message = replyTo;
  if (!text.trim()) return;
  box.value = "";
  reply(null);
  changed();
  const { player } = session.chat;
  const sent = await act("send", { text, message });
  if (!sent && !box.value && player === session.chat.player) write(text);
}

// What one player has typed is not shown to the next.
export function clear() {
  box.value = "";
  reply(null);
  changed();
}

box.oninput = changed;
box.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || event.shiftKey) return;
  if (step && offers.length) highlight((Math.max(highlighted, -step) + step + offers.length) % offers.length);
  else if (event.key === "Tab" && offers.length) write(offers[Math.max(highlighted, 0)].line);
  else if (event.key === "Enter" && highlighted >= 0) write(offers[highlighted].line);
  else if (event.key === "Enter") send();
  else if (event.key === "Escape") show({});
  else return;
  event.preventDefault();
};
panel.onmousedown = (event) => event.preventDefault(); // the box keeps the keyboard
$("scroller").addEventListener("click", () => show({}));
$("slash").onclick = () => (box.value === "/" ? clear() : write("/"));
$("composer").onsubmit = (event) => {
  event.preventDefault();
  send();
};
