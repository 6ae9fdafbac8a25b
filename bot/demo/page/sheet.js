// The panel for menus and forms: a sheet on a phone, and a dialog on a desktop.

import { $, make, session, word } from "./session.js";

const sheet = $("sheet");
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

export const closeSheet = () => sheet.close();

export function openSheet(title, ...content) {
  const close = make("button", { className: "icon", ariaLabel: word("close"), onclick: closeSheet }, "✕");
  const heading = make("header", {}, make("h2", { dir: "auto" }, title), close);
  sheet.replaceChildren(make("div", {}, heading, ...content));
  sheet.showModal();
}

export function entry({ icon, label, about, mark }, properties) {
  const text = make("span", { className: "text" }, make("bdi", {}, label), about && make("small", {}, make("bdi", {}, about)));
  return make("button", { type: "button", className: "entry", ...properties }, icon, text, mark);
}

export function openMenu(title, items) {
  const entries = items.map((item) =>
    entry(item, {
      role: "option",
      ariaSelected: Boolean(item.chosen),
      onclick() {
        closeSheet();
        item.pick();
      },
    }),
  );
  openSheet(title, make("div", { role: "listbox" }, entries));
}

export function avatar(name) {
  if (name === session.setting.bot) return make("img", { className: "avatar", src: "page/icon.svg", alt: "" });
  const place = Object.values(session.setting.names).indexOf(name);
  return make("span", { className: `avatar colour-${place}`, ariaHidden: true }, name[0]);
}
