// One message, in Discord's order: its text, then its picture, then its controls.

import { reply } from "./composer.js";
import { controlRow } from "./controls.js";
import { make, session, word } from "./session.js";
import { avatar, openSheet } from "./sheet.js";
import { formatted, showTimes } from "./time.js";

export function drawMessage(id, message, dismiss) {
  const { author, thread } = message;
  const article = make("article", { id: `message-${id}`, tabIndex: -1 });
  article.classList.toggle("pinged", message.pinged);
  article.classList.toggle("private", message.private);
  const portrait = avatar(author), name = make("b", {}, author);
  portrait.dataset.name = name.dataset.name = author;
  const heading = make(
    "header",
    {},
    name,
    author === session.setting.bot && make("span", { className: "tag" }, word("app")),
    make("time", {}, formatted(message.at, "sent")),
  );
  const parts = [
    cause(message),
    portrait,
    heading,
    thread ? threadNotice(thread) : text(message.html),
    message.thinking && make("div", { className: "thinking", dir: "auto" }, word("thinking")),
    ...message.files.map(file),
    ...message.rows.map((row) => controlRow(row, id)),
    message.reactions.length && make("div", { className: "reactions" }, message.reactions.map(reaction)),
    message.private
      ? make("footer", {}, make("bdi", {}, word("private")), " · ", make("button", { onclick: dismiss }, word("dismiss")))
      : replyButton(id, author),
  ];
  article.append(...parts.filter(Boolean));
  return article;
}

// Channels may be made or renamed after a message names them.
export function nameChannels(root) {
  for (const link of root.querySelectorAll("[data-channel]")) {
    const channel = session.chat.channels.find(({ id }) => id === link.dataset.channel);
    const label = `#${channel?.name ?? word("no-access")}${link.dataset.message ? " › 💬" : ""}`;
    if (link.textContent !== label) link.textContent = label;
  }
}

// The server has escaped all that people typed.
function text(innerHTML) {
  const element = make("div", { className: "content", innerHTML });
  for (const time of element.querySelectorAll("time")) {
    time.dir = "auto";
  }
  for (const link of element.querySelectorAll("[data-person]")) {
    link.dataset.name = session.setting.names[link.dataset.person] ?? "?";
    link.textContent = `@${link.dataset.name}`;
  }
  showTimes(element);
  return element;
}

function replyButton(id, author) {
  const button = make("button", { className: "answer", ariaLabel: word("reply") }, "↩");
  button.onmousedown = (event) => event.preventDefault(); // it shows only while its message has the focus
  button.onclick = () => reply(id, author);
  return button;
}

function threadNotice(thread) {
  const link = make("a", { className: "mention" });
  link.dataset.channel = thread;
  return make("div", { className: "content" }, make("bdi", {}, word("new-thread")), " ", link);
}

function cause({ reply: quoted, used }) {
  if (!quoted && !used) return null;
  const { author } = quoted ?? used;
  const what = quoted ? text(quoted.html) : make("span", { className: "mention" }, `/${used.command}`);
  const line = make("div", { className: "cause" }, avatar(author), make("b", {}, author), what);
  if (quoted) line.dataset.message = quoted.id;
  return line;
}

function file({ id, name, bytes, width, height, alt }) {
  const src = `files/${id}`;
  const size = make("small", {}, `${(bytes / 1024).toFixed(1)} KB`);
  const download = make("a", { className: "file", href: src, download: name }, make("span", {}, name), size);
  if (!width) return download;
  const picture = make("img", { className: "picture", loading: "lazy", src, alt, width, height });
  picture.style.setProperty("--width", `${Math.min(width, (350 * width) / height)}px`);
  picture.onclick = () => openSheet(name, make("img", { className: "enlarged", src, alt }), download);
  return picture;
}

const reaction = ({ html, count }) => make("span", {}, text(html), String(count));
