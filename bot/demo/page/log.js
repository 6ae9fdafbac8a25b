// The list of messages. It stays at the newest, unless the reader has scrolled away.

import { drawMessage, nameChannels } from "./message.js";
import { $ } from "./session.js";
import { showTimes } from "./time.js";

const GROUP_SECONDS = 420;
const scroller = $("scroller"), list = $("messages");
const drawn = new Map(), dismissed = new Set();
let following = true, expecting = false, newest = 0n, lastTop = 0;

// Messages that have not changed keep their elements, so that a press on one is never lost.
export function showMessages({ order, changed }, moved) {
  const kept = new Set(order.filter((id) => !dismissed.has(id)));
  for (const id of drawn.keys()) if (!kept.has(id)) forget(id);
  let previous = null;
  for (const id of kept) {
    if (changed[id]) {
      forget(id);
      const dismiss = () => dismissed.add(id) && forget(id);
      const element = drawMessage(id, changed[id], dismiss);
      drawn.set(id, { message: changed[id], element });
      if (previous) previous.element.after(element);
      else list.prepend(element);
    }
    const current = drawn.get(id);
    current.element.classList.toggle("joined", Boolean(previous) && joins(previous.message, current.message));
    previous = current;
  }
  nameChannels(list);
  showTimes(list);
  const last = BigInt(order.at(-1) ?? 0);
  if (moved || (expecting && last > newest)) following = true;
  newest = last;
  follow();
}

export function jumpTo(id) {
  const element = drawn.get(id)?.element;
  if (!element) return;
  element.scrollIntoView({ block: "center" });
  element.animate({ backgroundColor: ["#5865f255", "transparent"] }, 2000);
}

function forget(id) {
  drawn.get(id)?.element.remove();
  drawn.delete(id);
}

function joins(before, message) {
  const apart = message.used || message.reply || message.private || before.private;
  return !apart && before.author === message.author && message.at - before.at < GROUP_SECONDS;
}

function follow() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
  $("newest").hidden = following;
}

scroller.onscroll = () => {
  if (scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24) following = true;
  else if (scroller.scrollTop < lastTop) following = expecting = false;
  lastTop = scroller.scrollTop;
  $("newest").hidden = following;
};
$("newest").onclick = () => {
  following = true;
  follow();
};
addEventListener("acted", () => {
  lastTop = scroller.scrollTop;
  expecting = true;
});
const sizes = new ResizeObserver(follow);
sizes.observe(list);
sizes.observe(scroller);
setInterval(() => showTimes(list), 1000);
