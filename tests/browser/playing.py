"""A player who presses the gold button, as JavaScript that any driver can run."""

MOST_GESTURES = 3000

# The selector of what they press next; "over" at the end; null while they must wait. A scene may
# end by itself at any moment, so it is skipped here, where no tap can land late.
NEXT = """() => {
  const there = (selector) => document.querySelector(selector) && selector;
  if (there(".ending")) return "over";
  document.querySelector(".scene-skip")?.click();
  if (there("dialog[open]")) return there("dialog[open] :is(.button.primary, .danger)");
  if (!there('.table[data-waiting="me"]:not([data-advising])')) return null;
  return [".choice.primary", '.choices:not([data-phase="act"]) .choice', ".end-turn"].find(there);
}"""

# Where that is on the screen; null if it has gone, or a tap there would count as a double one.
PLACE = """(selector) => {
  const button = document.querySelector(selector);
  if (!button) return null;
  button.scrollIntoView({block: "nearest"});
  const {x, y, width, height} = button.getBoundingClientRect();
  const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return document.elementFromPoint(...place).matches(".tap-shield") ? null : place;
}"""

# The same as a key: a shortcut, or Tab until the dialog's button has the focus.
KEY = """(selector) => {
  const button = document.querySelector(selector);
  if (!button?.closest("dialog")) return button?.getAttribute("aria-keyshortcuts");
  return document.activeElement === button ? "Enter" : "Tab";
}"""
