// Times, on the demo's clock and in its language.

import { session } from "./session.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  sent: { weekday: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const formats = {};

const locale = () => `${session.setting.language}-u-nu-latn`;
const unitOf = (seconds) => Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];

export const now = () => session.chat.now + (Date.now() - session.heardAt) / 1000;

export function formatted(at, style) {
  if (style === "R") {
    const ahead = at - now();
    const [unit, size] = unitOf(Math.abs(ahead) * 1.01); // so that 59.9 minutes are an hour
    formats.R ??= new Intl.RelativeTimeFormat(locale());
    return formats.R.format(Math.round(ahead / size), unit);
  }
  formats[style] ??= new Intl.DateTimeFormat(locale(), STYLES[style]);
  return formats[style].format(at * 1000);
}

export function duration(seconds) {
  const [unit, size] = unitOf(seconds);
  return (seconds / size).toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
}

export function showTimes(root) {
  for (const time of root.querySelectorAll("time[data-at]")) {
    const text = formatted(Number(time.dataset.at), time.dataset.style);
    if (time.textContent !== text) time.textContent = text;
  }
}
