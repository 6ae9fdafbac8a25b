// The line to the server, and what it last said.

export const session = { setting: null, chat: null, heardAt: 0, onChat() {}, onSetting() {} };

const socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
const waiting = new Map();
let numbered = 0;
let noticeTimer;

export const $ = (id) => document.getElementById(id);
export const word = (key) => session.setting.words[key];

// Strings among the children become text, never markup.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function notify(text, lasting = false) {
  Object.assign($("notice"), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  if (!lasting) noticeTimer = setTimeout(() => ($("notice").hidden = true), 6000);
}

// The server does requests in order, and answers each after showing what came of it.
export function ask(kind, details = {}) {
  const { player, channel } = session.chat;
  const number = ++numbered;
  socket.send(JSON.stringify({ number, kind, player, channel, ...details }));
  document.body.ariaBusy = true;
  return new Promise((resolve) => waiting.set(number, resolve));
}

socket.onmessage = ({ data }) => {
  const news = JSON.parse(data);
  if (news.setting) {
    session.setting = news.setting;
    session.onSetting();
    return;
  }
  if (news.chat) {
    const before = session.chat;
    Object.assign(session, { chat: news.chat, heardAt: Date.now() });
    session.onChat(news, before);
  } else {
    waiting.get(news.number)(news);
    waiting.delete(news.number);
  }
  document.body.ariaBusy = waiting.size > 0;
};

socket.onclose = () => session.setting && notify(word("stopped"), true);
