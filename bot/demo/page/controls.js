// Buttons, menus and forms, drawn from Discord's own descriptions of them.

import { $, ask, make, notify, session, word } from "./session.js";
import { avatar, closeSheet, entry, openMenu, openSheet } from "./sheet.js";

const BUTTON = 2, TEXT_INPUT = 4, USER_SELECT = 5;
const STYLES = [, "primary", "secondary", "success", "danger", "secondary"];

// Does something as the player, and shows what the bot's answer asks for.
export async function act(kind, details, control) {
  const { player, channel } = session.chat;
  $("notice").hidden = true;
  dispatchEvent(new Event("acted"));
  control?.classList.add("pending");
  const answer = await ask(kind, details);
  control?.classList.remove("pending");
  if (answer.error) notify(answer.error);
  if (answer.form) openForm(answer.form, { player, channel });
  return !answer.error;
}

export function controlRow(row, message) {
  const draw = (part) => (part.type === BUTTON ? button : select)(part, message);
  return make("div", { className: "row" }, row.components.map(draw));
}

function emoji(found) {
  if (!found?.id) return found && make("span", { className: "glyph" }, found.name);
  return make("img", { className: "emoji", src: `emoji/${found.name}`, alt: `:${found.name}:` });
}

function button(part, message) {
  const className = `button ${STYLES[part.style]}`;
  const content = [emoji(part.emoji), part.label && make("bdi", {}, part.label)];
  if (part.url) return make("a", { className, href: part.url }, content, "↗");
  const element = make("button", { className, disabled: part.disabled }, content);
  element.onclick = () => act("click", { message, control: part.custom_id }, element);
  return element;
}

function choices(part) {
  if (part.type === USER_SELECT) {
    return session.chat.players.map(({ name }) => ({ label: name, value: { name }, icon: avatar(name) }));
  }
  return part.options.map(({ label, value, description, ...more }) => (
    { label, value, about: description, icon: emoji(more.emoji), chosen: more.default }
  ));
}

function select(part, message) {
  const title = part.placeholder ?? word("choose");
  const chosen = choices(part).find((choice) => choice.chosen);
  const element = make(
    "button",
    { className: "select", role: "combobox", ariaLabel: title, disabled: part.disabled },
    chosen?.icon,
    make("bdi", {}, chosen?.label ?? title),
  );
  const send = (values) => act("select", { message, control: part.custom_id, values }, element);
  element.onclick = () => {
    if (part.max_values > 1) openChecklist(title, part, send);
    else openMenu(title, choices(part).map((choice) => ({ ...choice, pick: () => send([choice.value]) })));
  };
  return element;
}

function openChecklist(title, part, send) {
  const items = choices(part);
  const values = () => items.filter((item) => item.chosen).map((item) => item.value);
  const done = make("button", { className: "button primary" }, word("submit"));
  const check = () => (done.disabled = values().length < part.min_values || values().length > part.max_values);
  const entries = items.map((item) =>
    entry(item, {
      role: "option",
      ariaSelected: Boolean(item.chosen),
      onclick() {
        this.ariaSelected = item.chosen = !item.chosen;
        check();
      },
    }),
  );
  done.onclick = () => {
    closeSheet();
    send(values());
  };
  check();
  openSheet(title, make("div", { role: "listbox" }, entries), make("footer", {}, done));
}

function field(part) {
  const required = part.required ?? true;
  if (part.type === TEXT_INPUT) {
    const input = make(part.style === 2 ? "textarea" : "input", {
      required,
      dir: "auto",
      value: part.value ?? "",
      placeholder: part.placeholder ?? "",
      minLength: part.min_length ?? 0,
      maxLength: part.max_length ?? 4000,
    });
    return { input, read: () => input.value };
  }
  const items = choices(part);
  const multiple = part.max_values > 1;
  const options = items.map((item, index) => new Option(item.label, index, false, item.chosen));
  const blank = !multiple && new Option(part.placeholder ?? word("choose"), "");
  const input = make("select", { required, multiple, dir: "auto" }, blank, options);
  return { input, read: () => items.filter((_, index) => options[index].selected).map((item) => item.value) };
}

function openForm(modal, place) {
  const fields = modal.components.map((holder) => {
    const part = holder.component ?? holder.components?.[0];
    if (!part) return { element: make("p", { dir: "auto" }, holder.content) };
    const { input, read } = field(part);
    const about = holder.description && make("small", { dir: "auto" }, holder.description);
    const element = make("label", {}, make("b", { dir: "auto" }, holder.label ?? part.label), about, input);
    return { name: part.custom_id, read, element };
  });
  const submit = make("footer", {}, make("button", { className: "button primary" }, word("submit")));
  const form = make("form", {}, fields.map(({ element }) => element), submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    closeSheet();
    const filled = fields.filter(({ name }) => name).map(({ name, read }) => [name, read()]);
    act("submit", { ...place, fields: Object.fromEntries(filled) });
  };
  openSheet(modal.title, form);
}
