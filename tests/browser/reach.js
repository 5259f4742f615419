/** Every control on the page that is covered, clipped, too small, or in a box too small to use. */
export async function outOfReach() {
  const [SMALLEST_CONTROL, SMALLEST_BOX] = [24, 150];
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const root = document.documentElement;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const layer = dialog ?? document.querySelector(".scene") ?? document.querySelector(".inspector") ?? document.body;
  const faults = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const text = (element) => (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 30);
  const name = (element) => `${element.localName}.${element.className} "${text(element)}"`;
  const scrolls = (box) =>
    /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight + 1;
  const above = (element) =>
    element.parentElement && element !== dialog ? [element.parentElement, ...above(element.parentElement)] : [];
  const table = document.querySelector(".table");
  if (table && !dialog && (scrolls(table) || root.scrollHeight > root.clientHeight))
    faults.push(`the table overflows by ${table.scrollHeight - table.clientHeight}`);

  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, [inert]");
  const controls = [
    ...layer.querySelectorAll("button, a[href], input, select, textarea, summary, [role=log], .log"),
  ].filter(shown);
  for (const control of controls) {
    const boxes = above(control).filter((box) => box !== root && scrolls(box));
    const own = scrolls(control) && control.localName !== "textarea" ? [control, ...boxes] : boxes;
    if (own.length > 1) faults.push(`${name(control)} is in a scrolling box within another`);
    if (own.some((box) => box.clientHeight < SMALLEST_BOX))
      faults.push(`${name(control)} is in a box ${own[0].clientHeight} px high`);
    // A box that only clips could be scrolled from here, but not by a person.
    const clipping = above(control).filter((box) => getComputedStyle(box).overflowY === "hidden");
    control.scrollIntoView({ block: "center", behavior: "instant" });
    for (const box of clipping) box.scrollTo(0, 0);
    const inline = getComputedStyle(control).display === "inline";
    const { left, right, top, bottom, width, height } = inline
      ? control.getClientRects()[0]
      : control.getBoundingClientRect();
    if (!inline && Math.min(width, height) < SMALLEST_CONTROL - 0.5)
      faults.push(`${name(control)} is ${Math.round(width)} by ${Math.round(height)}`);
    if (control.matches("button, a") && !inline && control.scrollWidth > control.clientWidth + 2)
      faults.push(`${name(control)} cuts its words`);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges =
      inline || height > innerHeight * 0.8
        ? []
        : [
            [x, top + 3],
            [x, bottom - 3],
            [left + 3, y],
            [right - 3, y],
          ];
    // A row's link lies under the row's own buttons.
    const isOwn = (hit) =>
      hit &&
      (control.contains(hit) ||
        hit.matches(".tap-shield") ||
        hit.closest("label")?.control === control ||
        control.parentElement.matches(".online-games li"));
    const missed = [[x, y], ...edges].map((point) => document.elementFromPoint(...point)).filter((hit) => !isOwn(hit));
    if (missed.length) faults.push(`${name(control)} is ${missed[0] ? `under ${name(missed[0])}` : "off the screen"}`);
  }
  for (const box of [root, ...controls.flatMap(above)]) box.scrollTo(0, 0);
  return controls.length ? [...new Set(faults)] : ["there is no control"];
}
