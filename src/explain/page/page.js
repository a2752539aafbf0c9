// Shows one row of a proof at a time. The address #12 is row 12, #12.3 its third move, and #0 the
// claim. The types are those of the JSON that the exporter puts in the element `data`.

/**
 * @typedef {object} About
 * @property {string} claim In words; for a bundle, how many there are.
 * @property {number} claims
 * @property {string} game
 * @property {string} digest
 * @property {number} rows
 * @property {string} legend
 * @property {string[]} forms
 * @property {number | null} depth Where a large proof is cut off; null if it is all here.
 */

/**
 * A move in words, and what it leaves.
 * @typedef {[words: string, after: Piece[]]} Move
 */

/**
 * @typedef {object} Line
 * @property {Move | null} m The move; null where the page's own position is read.
 * @property {Move | null} a The answer, if one is needed.
 * @property {string} w What the table says of the last position of the line.
 * @property {number[]} r The rows that say it.
 */

/**
 * @typedef {object} Page
 * @property {number} row From 1; 0 is the claim.
 * @property {Piece[]} position
 * @property {string} statement
 * @property {Line[]} lines Every move, with its answer.
 * @property {Line[]} lower In normal play, a move to each lower value.
 */

/**
 * An element that page.html is known to have.
 * @param {string} selector
 */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {{ about: About, pages: Page[] }} */
const { about, pages } = JSON.parse(element("#data").textContent);
const byRow = new Map(pages.map((page) => [page.row, page]));

/**
 * @param {Element} title
 * @param {Move} move
 */
function move(title, [words, after]) {
  return make("div", {}, make("p", {}, title, " " + words), position(after));
}

/** @param {number} row */
function onward(row) {
  return byRow.has(row)
    ? make("a", { href: "#" + row, class: "onward" }, "Row " + row)
    : make("p", { class: "quiet" }, `Row ${row} is below the depth of this page.`);
}

/**
 * @param {Line} line
 * @param {string} place Its address.
 */
function line({ m: step, a: answer, w: why, r: rows }, place) {
  const item = make("li", { id: "move-" + place });
  // On the first page of a bundle, each line begins with a claim in place of a move.
  const isClaim = place.startsWith("0.");
  if (step) item.append(move(make("a", { href: "#" + place }, isClaim ? "Claim:" : "Move:"), step));
  if (answer) item.append(move(make("b", {}, isClaim ? "Winning move:" : "Answer:"), answer));

  const reason = make("p", {}, make("b", {}, why[0].toUpperCase() + why.slice(1)));
  const end = make("p", { class: "quiet end" }, "No row is needed: the proof ends here.");
  item.append(make("div", {}, reason, ...(rows.length > 0 ? rows.map(onward) : [end])));
  return item;
}

/**
 * @param {string} title
 * @param {Line[]} lines
 * @param {number} row
 * @param {number} first The number in the address of the first line.
 */
function list(title, lines, row, first) {
  if (lines.length === 0) return [];
  const items = lines.map((own, i) => line(own, `${row}.${first + i}`));
  return [make("h3", {}, title), make("ol", {}, ...items)];
}

/** @param {string} text */
function heading(text) {
  return make("h2", { tabindex: -1 }, text);
}

/** Shows the row that the address names. */
function show() {
  const place = location.hash.slice(1) || "0";
  const page = byRow.get(Number(place.split(".")[0]));
  if (!page) {
    element("#page").replaceChildren(heading("This page has no such row."));
    return;
  }

  const { row, lines, lower } = page;
  const isClaim = row === 0;
  const isBundle = isClaim && about.claims > 1;
  const name = isBundle ? "The claims" : "The claim";
  const title = heading(isClaim ? name : `Row ${row}: this ${page.statement}`);
  element("#page").replaceChildren(
    title,
    ...(isBundle ? [] : [position(page.position)]),
    ...list(isClaim ? "Why" : "Every move, and why it does not help", lines, row, 1),
    ...list("A move to each lower value", lower, row, lines.length + 1),
  );
  title.focus({ preventScroll: true });

  const marked = document.getElementById("move-" + place);
  marked?.classList.add("marked");
  if (location.hash) (marked ?? element("nav")).scrollIntoView({ block: "nearest" });
}

/**
 * Moves the focus to the next or the previous link to a row, going round at the ends.
 * @param {1 | -1} step
 */
function focusLink(step) {
  const links = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".onward")]);
  const current = links.findIndex((link) => link === document.activeElement);
  const start = step > 0 ? 0 : -1;
  const next = current < 0 ? start : (current + step) % links.length;
  links.at(next)?.focus();
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  j: () => focusLink(1),
  k: () => focusLink(-1),
  b: () => history.back(),
  c: () => (location.hash = "0"),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  keys[event.key]?.();
});
addEventListener("hashchange", show);
element("#back").addEventListener("click", () => history.back());

document.title = about.claim;
element("#claim").textContent = about.claim;
element("#digest").textContent = about.digest;
element("#legend").textContent = about.legend;
element("#forms").textContent = about.forms.join("\n");
element("#size").textContent =
  about.depth === null
    ? `${about.rows} rows.`
    : `${about.rows} rows, of which this page has the ${pages.length - 1} ` +
      `down to depth ${about.depth}.`;
show();
